#include "src/os/Descriptor.h"

#include <lantern/core/detail/ChildProcess.h>
#include <lantern/core/detail/Os.h>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace lantern::os
{
namespace
{
std::vector<char*> ToPointers(const std::vector<std::string>& texts)
{
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (const std::string& text : texts)
        pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> BuildEnvironment(const ProcessOptions& options)
{
    std::vector<std::string> variables;
    for (char** variable = environ; *variable; ++variable)
        variables.emplace_back(*variable);
    for (const auto& [name, value] : options.environment)
    {
        std::erase_if(variables, [&](const std::string& variable) { return variable.starts_with(name + "="); });
        if (value)
            variables.push_back(name + "=" + *value);
    }
    return variables;
}

int ToExitStatus(int status)
{
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void ReadUntilClosed(std::array<Descriptor, 2>& pipes, const std::array<std::string*, 2>& texts)
{
    while (pipes[0] || pipes[1])
    {
        std::array<pollfd, 2> waits{pollfd{pipes[0].Get(), POLLIN, 0}, pollfd{pipes[1].Get(), POLLIN, 0}};
        poll(waits.data(), waits.size(), -1);
        for (std::size_t stream = 0; stream < pipes.size(); ++stream)
        {
            if (waits[stream].revents == 0)
                continue;
            std::array<char, 16384> buffer;
            const ssize_t count = read(pipes[stream].Get(), buffer.data(), buffer.size());
            if (count > 0)
                texts[stream]->append(buffer.data(), count);
            else if (count == 0 || errno != EINTR)
                pipes[stream].Reset();
        }
    }
}
}

Result<ProcessResult> RunProcess(const ProcessOptions& options)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    std::array<Descriptor, 2> readEnds;
    std::array<Descriptor, 2> writeEnds;
    const std::array streams{options.output, options.errors};
    int error = 0;
    for (int stream = 0; stream < 2; ++stream)
    {
        if (streams[stream] == ProcessOptions::Stream::ToStandardError)
            posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO + stream);
        if (streams[stream] != ProcessOptions::Stream::Capture)
            continue;
        std::array<int, 2> ends{-1, -1};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            error = errno;
        readEnds[stream].Reset(ends[0]);
        writeEnds[stream].Reset(ends[1]);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO + stream);
    }
    if (!options.workingFolder.empty())
        posix_spawn_file_actions_addchdir_np(&actions, options.workingFolder.c_str());

    const std::vector<std::string> environment = BuildEnvironment(options);
    const double start = NowSeconds();
    pid_t child = 0;
    if (error == 0)
        error = posix_spawnp(&child, options.arguments.front().c_str(), &actions, nullptr,
                             ToPointers(options.arguments).data(), ToPointers(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        return Failure("{}: cannot run it: {}", options.arguments.front(), DescribeError(error));

    ProcessResult result;
    for (Descriptor& end : writeEnds)
        end.Reset();
    ReadUntilClosed(readEnds, {&result.output, &result.errors});
    int status = 0;
    rusage usage{};
    while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR)
    {
    }
    result.peakMemory = static_cast<std::size_t>(usage.ru_maxrss) * 1024;
    result.seconds = NowSeconds() - start;
    result.exitStatus = ToExitStatus(status);
    return result;
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::Start(const std::vector<std::string>& arguments)
{
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return Failure("{}: cannot run it: {}", arguments.front(), DescribeError());
    const Descriptor writeEnd(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    std::unique_ptr<ChildProcess> child(new ChildProcess(ends[0]));

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    // A group of its own, so that stopping it also stops what it has started.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int error =
        posix_spawnp(&id, arguments.front().c_str(), &actions, &attributes, ToPointers(arguments).data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        return Failure("{}: cannot run it: {}", arguments.front(), DescribeError(error));
    child->id_ = id;
    return child;
}

ChildProcess::~ChildProcess()
{
    close(output_);
    if (id_ == 0 || exitStatus_)
        return;
    kill(-id_, SIGTERM);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR)
    {
    }
}

std::optional<int> ChildProcess::Poll(std::string& output)
{
    if (int status = 0; !exitStatus_ && waitpid(id_, &status, WNOHANG) == id_)
        exitStatus_ = ToExitStatus(status);
    std::array<char, 16384> buffer;
    for (ssize_t count = 0; (count = read(output_, buffer.data(), buffer.size())) > 0;)
        output.append(buffer.data(), count);
    return exitStatus_;
}

Error ReplaceProcess(const std::vector<std::string>& arguments)
{
    execvp(arguments.front().c_str(), ToPointers(arguments).data());
    return Failure("{}: cannot run it: {}", arguments.front(), DescribeError()).error();
}
}
