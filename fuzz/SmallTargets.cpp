// Readers of a few lines each. Every input goes to all of them.
#include "Files.h"
#include "package/SymbolizeReport.h"
#include "src/CookRecord.h"
#include "src/ImportSound.h"
#include "src/InputCodec.h"
#include "src/net/Messages.h"
#include "src/replay/RecordedEvent.h"

#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/Tape.h>

#include <elf.h>

namespace lantern::fuzz
{
namespace
{
void ReadAsFile(std::string_view input)
{
    const std::string file = PutFile("Small/Fuzzed.key", input);
    // There are no symbols, so it stops before it would start a tool.
    LN_VERIFY(!IsAccepted(cli::SymbolizeReport(file, GetFuzzFolder() / "NoSymbols"), file), "symbols were found");
    IsAccepted(os::ReadLibraryNeeds(file), file);
    if (const std::optional<CookRecord> record = CookRecord::Read(file))
        LN_VERIFY(!record->inputs.empty(), "a record has no source");
    // An empty file would get a new key, and wait for the disk.
    if (!input.empty())
        IsAccepted(net::Identity::Claim(GetParentPath(file), "Fuzzed"), file);
}

void ReadAsRecordedEvents(std::string_view input)
{
    InputCodec reader;
    for (const std::string_view answer : SplitSeries(input))
        if (const std::optional<InputEvent> event = reader.Decode(answer))
            LN_VERIFY(InputCodec().Decode(InputCodec().Encode(*event)), "an input event cannot be recorded again");
    net::Reader in(input);
    if (const net::Event event = replay::ReadEvent(in); in.IsDone())
    {
        const std::string written = replay::WriteEvent(event);
        net::Reader again(written);
        LN_VERIFY(replay::ReadEvent(again).peer == event.peer && again.IsDone(), "an event cannot be recorded again");
    }
}

void RunSmallFormats(std::string_view input)
{
    ReadAsFile(input);
    ReadAsRecordedEvents(input);
    IsAccepted(ImportSound(input), "");
    for (const detail::DocumentLink& link : detail::FindDocumentLinks("/Game/Ui/Fuzzed.html", input))
        LN_VERIFY(!link.path.contains("/../"), "a link leaves the content");
}

std::string MakeLibrarySeed()
{
    using namespace std::string_literals;
    const std::string texts = "\0.dynamic\0.dynstr\0liba.so\0"s;
    const std::array<Elf64_Shdr, 2> sections{
        {{.sh_name = 1, .sh_offset = sizeof(Elf64_Ehdr) + sizeof(sections), .sh_size = sizeof(Elf64_Dyn)},
         {.sh_name = 10,
          .sh_offset = sizeof(Elf64_Ehdr) + sizeof(sections) + sizeof(Elf64_Dyn),
          .sh_size = texts.size()}}};
    const Elf64_Ehdr header{.e_ident = ELFMAG,
                            .e_machine = EM_X86_64,
                            .e_shoff = sizeof(Elf64_Ehdr),
                            .e_shentsize = sizeof(Elf64_Shdr),
                            .e_shnum = 2,
                            .e_shstrndx = 1};
    const std::string library = Format("{}{}{}{}", detail::ToAnswer(header), detail::ToAnswer(sections),
                                       detail::ToAnswer(Elf64_Dyn{DT_NEEDED, {18}}), texts);
    LN_VERIFY(Must(os::ReadLibraryNeeds(PutFile("Small/Seed.so", library))).at(0) == "liba.so", "the seed is wrong");
    return library;
}

Inputs MakeSmallFormatSeeds()
{
    using namespace std::string_literals;
    const std::string wav =
        "RIFF\x32\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x80\x3E\0\0\2\0\x10\0JUNK\1\0\0\0a\0data\4\0\0\0\1\2\3\4"s;
    Must(ImportSound(wav));
    const std::string keys = GetFuzzFolder() / "Keys";
    Must(net::Identity::Claim(keys, "Seed"));
    const std::string hello = net::Greeting{.game = "Fuzzed", .options = "?Password=a", .ticket = "b"}.Write();
    return {"FormatVersion: 1\n\nAddresses of Thread 1 Game\n    (executable)+0x1f build id ab12\n    libc.so.6+0x2\n",
            MakeLibrarySeed(),
            R"({"FormatVersion": 2, "Output": {"Name": "A%C3", "Hash": "1"}, "Inputs": [{"Name": "", "Stamp": "1"}]})",
            Must(ReadFile(JoinPath(keys, "Seed.key"), SIZE_MAX)),
            InputCodec().Encode({.type = InputEvent::Type::KeyDown, .key = Key::A, .delta = {1, 2}}),
            replay::WriteEvent({.kind = net::Event::Kind::Message, .peer = 1, .message = net::AsBytes(hello)}),
            wav,
            R"(<img src="../A%20b.png"> url(c\d.ttf) href=/Game/E.css './/f.png')"};
}
}

const Target SmallFormats{"small-formats", RunSmallFormats, MakeSmallFormatSeeds};
}
