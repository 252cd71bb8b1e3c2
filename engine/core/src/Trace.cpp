#include "src/JsonText.h"

#include <lantern/core/Files.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/TraceListener.h>

#include <cstdio>
#include <mutex>
#include <system_error>
#include <unordered_set>

namespace lantern
{
constinit std::atomic<bool> detail::isTracing = false;

namespace
{
// Events go to the file as they end, so a long trace costs no memory.
struct TraceFile
{
    std::mutex mutex;
    std::FILE* stream = nullptr;
    std::string path;
    int users = 0;
    std::int64_t start = 0;
    std::unordered_set<std::uint32_t> namedThreads;
    std::vector<const detail::TraceListener::Callback*> listeners;
};

TraceFile& GetTraceFile()
{
    static auto* const Instance = new TraceFile;
    return *Instance;
}
}

struct TraceScope::Event
{
    std::string_view category;
    std::string_view name;
    std::string arguments;
    std::int64_t start = 0;
};

Result<> detail::StartTrace(const std::string& path)
{
    TraceFile& file = GetTraceFile();
    const std::scoped_lock lock(file.mutex);
    if (file.users == 0)
    {
        if (CreateFolders(GetParentPath(path)))
            file.stream = std::fopen(path.c_str(), "we");
        if (!file.stream)
            return BadInput("{}: cannot write the trace: {}", path, std::generic_category().message(errno));
        file.path = path;
        file.start = os::NowNanoseconds();
        file.namedThreads.clear();
        std::fputs(R"({"FormatVersion": 1, "traceEvents": [)"
                   "\n"
                   R"({"ph":"M","name":"process_name","pid":1,"tid":0,"args":{"name":"Lantern"}})",
                   file.stream);
        isTracing = true;
    }
    ++file.users;
    return {};
}

Result<> detail::StopTrace()
{
    TraceFile& file = GetTraceFile();
    const std::scoped_lock lock(file.mutex);
    if (--file.users > 0)
        return {};
    isTracing = !file.listeners.empty();
    std::fputs("\n]}\n", file.stream);
    const bool hadError = std::ferror(file.stream) != 0;
    if (std::fclose(std::exchange(file.stream, nullptr)) != 0 || hadError)
        return Failure("{}: the trace could not be written whole", file.path);
    return {};
}

detail::TraceListener::TraceListener(Callback callback) : callback_(std::move(callback))
{
    TraceFile& file = GetTraceFile();
    const std::scoped_lock lock(file.mutex);
    file.listeners.push_back(&callback_);
    isTracing = true;
}

detail::TraceListener::~TraceListener()
{
    TraceFile& file = GetTraceFile();
    const std::scoped_lock lock(file.mutex);
    std::erase(file.listeners, &callback_);
    isTracing = file.stream != nullptr || !file.listeners.empty();
}

void TraceScope::Begin(std::string_view category, std::string_view name)
{
    event_ = new Event{category, name, {}, os::NowNanoseconds()};
}

void TraceScope::AddArgument(std::string_view key, std::string_view value)
{
    if (!event_)
        return;
    std::string& text = event_->arguments;
    text += text.empty() ? "" : ",";
    detail::AppendQuoted(text, key);
    text += ':';
    detail::AppendQuoted(text, value);
}

void TraceScope::End()
{
    const std::int64_t end = os::NowNanoseconds();
    const std::unique_ptr<Event> event(event_);
    const std::uint32_t thread = os::GetThreadId();
    TraceFile& file = GetTraceFile();
    const std::scoped_lock lock(file.mutex);
    for (const detail::TraceListener::Callback* listener : file.listeners)
        (*listener)(event->category, event->name, static_cast<double>(end - event->start) * 1e-9);
    if (!file.stream)
        return;

    std::string text;
    if (file.namedThreads.insert(thread).second)
    {
        text += Format(",\n{{\"ph\":\"M\",\"name\":\"thread_name\",\"pid\":1,\"tid\":{},\"args\":{{\"name\":", thread);
        detail::AppendQuoted(text, os::GetThreadName());
        text += "}}";
    }
    text += ",\n{\"ph\":\"X\",\"name\":";
    detail::AppendQuoted(text, event->name);
    text += ",\"cat\":";
    detail::AppendQuoted(text, event->category);
    text +=
        Format(R"(,"pid":1,"tid":{},"ts":{:.3f},"dur":{:.3f})", thread,
               static_cast<double>(event->start - file.start) / 1000, static_cast<double>(end - event->start) / 1000);
    text += event->arguments.empty() ? "}" : Format(",\"args\":{{{}}}}}", event->arguments);
    std::fwrite(text.data(), 1, text.size(), file.stream);
}
}
