#include "src/os/Report.h"

#include "src/LogTail.h"

#include <lantern/core/Files.h>
#include <lantern/core/FunctionRef.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/core/detail/Os.h>

#include <cpptrace/basic.hpp>
#include <cpptrace/utils.hpp>

#include <algorithm>
#include <ctime>

#include <fcntl.h>
#include <link.h>
#include <sys/stat.h>
#include <ucontext.h>
#include <unwind.h>

namespace lantern::os
{
namespace
{
constinit FixedText<4096> reportFolder;

void MakeReportFolder()
{
    const std::string_view folder = reportFolder.GetText();
    for (std::size_t end = 1; end <= folder.size(); ++end)
        if (end == folder.size() || folder[end] == '/')
            mkdir((FixedText<4096>() << folder.substr(0, end)).GetCString(), 0777);
}

void AddBuildId(FixedText<1024>& text, const dl_phdr_info& library)
{
    for (const ElfW(Phdr) & segment : std::span(library.dlpi_phdr, library.dlpi_phnum))
    {
        const auto padded = [&](std::size_t size) { return (size + segment.p_align - 1) & ~(segment.p_align - 1); };
        for (std::size_t at = 0; segment.p_type == PT_NOTE && at + sizeof(ElfW(Nhdr)) <= segment.p_memsz;)
        {
            const auto* start = reinterpret_cast<const unsigned char*>(library.dlpi_addr + segment.p_vaddr + at);
            const auto* note = reinterpret_cast<const ElfW(Nhdr)*>(start);
            const std::size_t contents = padded(sizeof(*note) + note->n_namesz);
            if (note->n_type == NT_GNU_BUILD_ID)
                for (const unsigned char byte : std::span(start + contents, note->n_descsz))
                    text.AddNumber(byte / 16, 16).AddNumber(byte % 16, 16);
            at += contents + padded(note->n_descsz);
        }
    }
}

// Not dladdr, which waits for the loader while a library's static constructors or destructors run.
bool VisitLibraryAt(std::uintptr_t address, FunctionRef<void(const dl_phdr_info&)> visit)
{
    auto visitIfInside = [&](const dl_phdr_info& library) {
        const auto holdsIt = [&](const ElfW(Phdr) & segment) {
            return segment.p_type == PT_LOAD && address - library.dlpi_addr - segment.p_vaddr < segment.p_memsz;
        };
        if (std::ranges::none_of(std::span(library.dlpi_phdr, library.dlpi_phnum), holdsIt))
            return 0;
        visit(library);
        return 1;
    };
    const auto forward = [](dl_phdr_info* library, std::size_t /*size*/, void* erased) {
        return (*static_cast<decltype(visitIfInside)*>(erased))(*library);
    };
    return dl_iterate_phdr(forward, &visitIfInside) != 0;
}
}

void ThreadSnapshot::Capture(const void* signalContext)
{
    (heading << "Thread ").AddNumber(GetThreadId()) << " " << GetThreadName() << "\n";
    for (const auto* activity = detail::innermostActivity; activity; activity = activity->outer)
    {
        heading << "  during " << activity->kind << " " << activity->name;
        if (const std::string_view name = activity->subject ? activity->nameSubject(activity->subject) : "";
            !name.empty())
            heading << ", of the actor " << name;
        heading << "\n";
    }

    _Unwind_Backtrace(
        [](_Unwind_Context* frame, void* erased) {
            auto& self = *static_cast<ThreadSnapshot*>(erased);
            // A return address lies after its call, perhaps on the next line.
            int isExact = 0;
            if (const std::uintptr_t address = _Unwind_GetIPInfo(frame, &isExact))
                self.frames[self.frameCount++] = address - (isExact != 0 ? 0 : 1);
            return self.frameCount < self.frames.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
        },
        this);

    const auto interrupted =
        static_cast<std::uintptr_t>(static_cast<const ucontext_t*>(signalContext)->uc_mcontext.gregs[REG_RIP]);
    const auto end = frames.begin() + frameCount;
    if (const auto first = std::find(frames.begin(), end, interrupted); first != end)
        frameCount = std::copy(first, end, frames.begin()) - frames.begin();
}

void Report::SetFolder(const std::string& folder)
{
    reportFolder = {};
    reportFolder << folder;
}

Report::Report(std::string_view kind, std::string_view title)
{
    if (reportFolder.GetText().empty())
        return;
    MakeReportFolder();
    (path_ << reportFolder.GetText() << "/" << kind << "-").AddNumber(std::time(nullptr)) << "-";
    path_.AddNumber(getpid()) << ".txt";
    file_.Reset(open(path_.GetCString(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    Write(title);
    Write("\nFormatVersion: 1\nBuild: " LN_ABI_SIGNATURE "\n");
}

void Report::WriteLogTail() const
{
    Write("\nThe log ended with:\n");
    detail::ReadLogTail([this](std::string_view part) { Write(part); });
}

void Report::WriteAddresses(const ThreadSnapshot& thread) const
{
    Write("\nAddresses of ");
    Write(thread.heading.GetText());
    for (const std::uintptr_t address : std::span(thread.frames).first(thread.frameCount))
    {
        FixedText<1024> line;
        line << "    ";
        const bool isInLibrary = VisitLibraryAt(address, [&](const dl_phdr_info& library) {
            const std::string_view name = GetFileName(library.dlpi_name);
            line << (name.empty() ? "(executable)" : name) << "+0x";
            line.AddNumber(address - library.dlpi_addr, 16) << " build id ";
            AddBuildId(line, library);
        });
        if (!isInLibrary)
            (line << "0x").AddNumber(address, 16);
        Write((line << "\n").GetText());
    }
}

std::string DescribeFrames(const ThreadSnapshot& thread)
{
    cpptrace::object_trace addresses;
    for (const std::uintptr_t address : std::span(thread.frames).first(thread.frameCount))
    {
        cpptrace::object_frame& frame = addresses.frames.emplace_back(address, 0, "");
        VisitLibraryAt(address, [&](const dl_phdr_info& library) {
            frame.object_address = address - library.dlpi_addr;
            frame.object_path = *library.dlpi_name ? library.dlpi_name : GetExecutablePath();
        });
    }
    std::string text(thread.heading.GetText());
    for (const cpptrace::stacktrace_frame& frame : addresses.resolve())
    {
        text +=
            Format("    {} at {}", frame.symbol.empty() ? "?" : cpptrace::prune_symbol(frame.symbol), frame.filename);
        text += frame.line.has_value() ? Format(":{}\n", frame.line.value()) : "\n";
    }
    return text;
}
}
