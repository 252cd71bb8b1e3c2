#include "TestSupport.h"

#include <lantern/assets/detail/Pak.h>
#include <lantern/core/Random.h>

#include <map>

namespace lantern::test
{
namespace
{
using detail::Pak;
using detail::PakEntry;
using detail::PakStack;
using detail::PakWriter;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string MakePak(const std::vector<PakWriter::Packed>& files, std::uint64_t baseId = 0)
{
    std::string bytes;
    PakWriter writer([&](std::string_view part) { return bytes += part, Result<>(); }, baseId);
    for (const PakWriter::Packed& file : files)
        Must(writer.Add(file));
    Must(writer.Finish());
    return bytes;
}

Result<std::shared_ptr<const Pak>> OpenPakBytes(const std::string& bytes, std::size_t* bytesRead = nullptr)
{
    return Pak::Open("Game.pak", bytes.size(), [bytes, bytesRead](std::uint64_t offset, std::size_t size) {
        EXPECT_LE(offset + size, bytes.size());
        if (bytesRead)
            *bytesRead += size;
        return bytes.substr(offset, size);
    });
}

Result<std::string> ReadFromPak(const std::string& bytes, std::string_view path)
{
    const auto pak = LN_TRY(OpenPakBytes(bytes));
    LN_TRY(pak->Verify(UINT64_MAX));
    return pak->Read(*LN_TRY(pak->Find(path)), SIZE_MAX);
}
}

TEST(Pak, GivesBackEachFileAndReadsLittleToFindOne)
{
    Random random(1);
    std::map<std::string, std::string> contents;
    for (int index = 0; index < 3000; ++index)
        for (std::string& content = contents[Format("/Game/Ü {}/{}", index % 7, index)]; random.Below(60) != 0;)
            content += static_cast<char>(random.Below(index % 2 == 0 ? 2 : 256));
    contents["/Game/Blank"] = std::string(8 << 20, ' ');
    std::vector<PakWriter::Packed> files;
    files.reserve(contents.size());
    for (const auto& [path, content] : contents)
        files.push_back(PakWriter::Pack(path, content));
    const std::string bytes = MakePak(files);

    std::size_t bytesRead = 0;
    const auto pak = Must(OpenPakBytes(bytes, &bytesRead));
    EXPECT_EQ(Must(pak->Find("/Game/Ü 3/4")), nullptr);
    EXPECT_LT(bytesRead, bytes.size() / 10);
    for (const auto& [path, content] : contents)
        ASSERT_EQ(Must(pak->Read(*Must(pak->Find(path)), SIZE_MAX)), content) << path;
    EXPECT_THAT(Refusal(pak->Read(*Must(pak->Find("/Game/Blank")), 100)), HasSubstr("larger than the limit"));
    int listed = 0;
    Must(pak->ForEach("/Game/Ü 3/", [&](const PakEntry&) { ++listed; }));
    EXPECT_EQ(listed, 429);
}

TEST(Pak, EveryCutAndEveryChangedBitIsRefusedByName)
{
    const std::string bytes =
        MakePak({PakWriter::Pack("/Game/A", std::string(500, 'a')), PakWriter::Pack("/Game/B", "b")});
    ASSERT_EQ(ReadFromPak(bytes, "/Game/B"), "b");
    for (std::size_t at = 0; at < bytes.size(); ++at)
    {
        ASSERT_THAT(Refusal(ReadFromPak(bytes.substr(0, at), "/Game/B")), StartsWith("Game.pak: ")) << at;
        for (int bit = 0; bit < 8; ++bit)
        {
            std::string changed = bytes;
            changed[at] = static_cast<char>(changed[at] ^ (1 << bit));
            ASSERT_THAT(Refusal(ReadFromPak(changed, "/Game/B")), StartsWith("Game.pak: ")) << at;
        }
    }
    std::string newer = bytes;
    newer[4] = 2;
    EXPECT_THAT(Refusal(OpenPakBytes(newer)), HasSubstr("format version 2"));
}

TEST(Pak, AnEntryThatLeavesItsMountOrClaimsTooMuchIsRefused)
{
    for (const char* path : {"/Game/../../etc/passwd", "Game/A", "/Game//A", "/Game\\..\\A"})
        EXPECT_THAT(Refusal(ReadFromPak(MakePak({PakWriter::Pack(path, "x")}), path)),
                    StartsWith(Format("Game.pak: the entry '{}' is no content path", path)));
    PakWriter::Packed file = PakWriter::Pack("/Game/A", std::string(500, 'a'));
    for (const std::uint64_t size :
         {std::uint64_t{1} << 20U, std::uint64_t{1} << 40U, UINT64_MAX, std::uint64_t{501}, std::uint64_t{499}})
    {
        file.entry.size = size;
        EXPECT_THAT(Refusal(ReadFromPak(MakePak({file}), "/Game/A")),
                    testing::ContainsRegex("^Game.pak: .*/Game/A.*claims"));
    }
    EXPECT_THAT(Refusal(ReadFromPak(MakePak({PakWriter::Pack("/B", ""), PakWriter::Pack("/A", "")}), "/A")),
                HasSubstr("index is damaged"));
}

TEST(Pak, BehavesAsAFolderDoesUnderPatchesAndLooseFiles)
{
    const Scratch folder;
    const auto pack = PakWriter::Pack;
    const std::string base =
        MakePak({pack("/Game/Gone", "1"), pack("/Game/Maps/A", "1"), pack("/Game/Maps/B", "1"),
                 pack("/Game/Maps/C", "1"), pack("/Game/Maps2/D", "1"), pack("/GameplayExtras/E", "1")});
    folder.Write("G.pak", base);
    folder.Write("G.patch1.pak", MakePak({{{"/Game/Gone", PakEntry::Kind::Removed}}, pack("/Game/Maps/B", "2")},
                                         Must(OpenPakBytes(base))->GetId()));
    folder.Write("G.patch-backup.pak", "");
    folder.Write("Content/Maps/C", "3");
    for (const auto& [path, text] : {std::pair("Maps/A", "1"), {"Maps/B", "2"}, {"Maps/C", "3"}, {"Maps2/D", "1"}})
        folder.Write(Format("Loose/{}", path), text);

    FileSystem packed;
    FileSystem loose;
    packed.MountFolder("/Game", folder / "Content");
    packed.MountBeneath("/Game", PakStack::MakeSource(Must(PakStack::Open(folder.GetPath(), "G")), "/Game"));
    loose.MountFolder("/Game", folder / "Loose");
    for (const char* path : {"/Game", "/Game/", "/Game/Gone", "/Game/Maps", "/Game/maps", "/Game/Maps/A",
                             "/Game/Maps/a", "/Game/Maps/B", "/Game/Maps/C", "/Game/Maps/../Maps/A", "/game/Maps/A"})
    {
        EXPECT_EQ(packed.Exists(path), loose.Exists(path)) << path;
        EXPECT_EQ(packed.Read(path, 9).value_or("none"), loose.Read(path, 9).value_or("none")) << path;
        EXPECT_EQ(packed.ListFilesBelow(path), loose.ListFilesBelow(path)) << path;
    }
    EXPECT_THAT(packed.ListFilesBelow("/Game/Maps"), ElementsAre("/Game/Maps/A", "/Game/Maps/B", "/Game/Maps/C"));
    EXPECT_EQ(packed.Describe("/Game/Maps/B"), folder / "G.patch1.pak:/Game/Maps/B");

    folder.Write("G.patch3.pak", base);
    EXPECT_THAT(Refusal(PakStack::Open(folder.GetPath(), "G")), HasSubstr("G.patch2.pak: there is no such file"));
    folder.Write("G.pak", MakePak({}));
    EXPECT_THAT(Refusal(PakStack::Open(folder.GetPath(), "G")),
                HasSubstr("G.patch1.pak: this patch was made for another"));
}
}
