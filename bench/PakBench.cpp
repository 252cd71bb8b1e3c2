#include "Harness.h"

#include <lantern/assets/detail/Pak.h>

namespace lantern::bench
{
namespace
{
std::string GetPakBenchPath(int index)
{
    return Format("/Game/Props/Set{:04}/Prop{:06}.lclass", index / 100, index);
}

Result<> WriteBenchPak(const std::string& path, int count)
{
    std::string bytes;
    detail::PakWriter writer([&](std::string_view part) { return bytes += part, Result<>(); });
    detail::PakWriter::Packed file = detail::PakWriter::Pack("", std::string(2000, 'x'));
    for (int index = 0; index < count; ++index)
    {
        file.entry.path = GetPakBenchPath(index);
        LN_TRY(writer.Add(file));
    }
    LN_TRY(writer.Finish());
    return WriteFile(path, bytes);
}
}

Result<Json> MeasurePak()
{
    const TemporaryFolder folder;
    bool isWhole = true;
    std::vector<std::function<void()>> works;
    for (const int count : {10'000, 100'000})
    {
        LN_TRY(WriteBenchPak(folder / Format("{}.pak", count), count));
        works.emplace_back([&, count] {
            FileSystem files;
            const auto paks = detail::PakStack::Open(folder.GetPath(), Format("{}", count));
            files.Mount("/Game", detail::PakStack::MakeSource(paks.value(), "/Game"));
            isWhole &= files.Read(GetPakBenchPath(count / 2), SIZE_MAX).value_or("").size() == 2000;
        });
    }
    const std::vector<double> seconds = TimeInTurns(works, 20, 20);
    if (!isWhole)
        return Failure("a file did not come out of its pak, so the figures mean nothing");
    Json figures = Json::Object();
    figures.Add("ms_10000", Figure(seconds[0] * 1e3));
    figures.Add("ms_100000", Figure(seconds[1] * 1e3));
    return figures;
}
}
