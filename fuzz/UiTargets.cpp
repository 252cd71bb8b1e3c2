// Whatever is accepted as a document or a binding must be safe to evaluate, and a refusal must name its file.
#include "FuzzLedger.h"
#include "Targets.h"
#include "src/document/CssText.h"
#include "src/document/Elements.h"
#include "src/html/EffectValues.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/ObjectHeap.h>

LN_DECLARE_MODULE_RECORD(Character);
LN_DECLARE_MODULE_RECORD(Fuzz);

namespace lantern::fuzz
{
namespace
{
struct Desk
{
    Desk()
    {
        Must(classes.AddModule(*LanternModule_Character()));
        Must(classes.AddModule(*LanternModule_Fuzz()));
        files.MountFolder("/Game", folder.GetPath());
        services.Set(&classes);
    }

    TemporaryFolder folder;
    ClassRegistry classes;
    FileSystem files;
    Services services;
};

Desk& GetDesk()
{
    static Desk desk;
    return desk;
}

Result<std::unique_ptr<const ui::Document>> LoadFuzzedDocument(std::string_view input)
{
    Desk& desk = GetDesk();
    const std::vector<std::string_view> parts = SplitSeries(input);
    Must(WriteFile(desk.folder / "Fuzzed.html", parts.empty() ? "" : parts[0]));
    Must(WriteFile(desk.folder / "Fuzzed.css", parts.size() < 2 ? "" : parts[1]));
    return ui::LoadDocument(desk.files, "/Game/Fuzzed.html", ClassOf<Ledger>());
}

void RunDocument(std::string_view input)
{
    const auto document = LoadFuzzedDocument(input);
    if (!document)
    {
        LN_VERIFY(document.error().message.contains("Fuzzed."), "{}", document.error().message);
        return;
    }
    const std::string& css = (*document)->style.text;
    LN_VERIFY(ui::ScalePixels(css, 1.5F).empty() == css.empty(), "scaling lost the style sheet");

    ObjectHeap heap(GetDesk().services);
    Ledger& ledger = heap.Create<Ledger>();
    std::vector<ui::Value> samples;
    ui::SampleBindings(**document, ledger, samples);
    int index = 0;
    for (const ui::Element& element : ui::MakeElements(**document, ledger).value_or({}))
    {
        LN_VERIFY(element.content.parent < index++, "an element comes before its parent");
        const ui::Node& node = element.GetNode();
        if (node.onClick)
            ui::Scope(ledger, element.key.places).Evaluate(*node.onClick);
        if (node.value && node.control != ui::Control::Progress)
            ui::Scope(ledger, element.key.places).Assign(*node.value, 1e30);
    }
}

void RunBinding(std::string_view input)
{
    ObjectHeap heap(GetDesk().services);
    Ledger& ledger = heap.Create<Ledger>();
    ledger.other = ledger;
    ui::Names names{ClassOf<Ledger>()};
    const ui::Loop rows = Must(ui::ParseLoop("row, index in Rows", names));
    names.loops.push_back(&rows);
    // The second place is one that the list does not have.
    for (const ui::LoopPlace place : {ui::LoopPlace{&rows, 0}, {&rows, 7}})
    {
        ui::Scope scope(ledger, {&place, 1});
        for (const auto parse : {ui::ParseValue, ui::ParseAction})
            if (const Result<ui::Expression> expression = parse(input, names))
                scope.Evaluate(*expression);
        if (const Result<ui::Expression> changed = ui::ParsePlace(input, names))
            scope.Assign(*changed, -1e30);
        if (const Result<ui::Loop> loop = ui::ParseLoop(input, names))
            scope.Repeat(*loop, [] {});
    }
    LN_VERIFY(ledger.level >= 0 && ledger.level <= 10, "a property has left its limits");
}

void RunEffects(std::string_view input)
{
    for (const ui::Shadow& shadow : ui::ParseShadows(input))
        LN_VERIFY(std::isfinite(shadow.offset.x + shadow.offset.y + shadow.spread) && shadow.blur >= 0,
                  "a shadow cannot be drawn");
    if (const std::optional<ui::Gradient> gradient = ui::ParseGradient(input))
        LN_VERIFY(gradient->stops.size() >= 2 &&
                      std::isfinite(gradient->angle + gradient->center.x + gradient->center.y),
                  "a gradient cannot be drawn");
}

Inputs MakeEffectSeeds()
{
    return {"0 2px 4.5px -1px rgba(0, 0, 0, 0.5), 1px 1px #abc", "linear-gradient(45deg, red, #11223344 40%)",
            "linear-gradient(to bottom right, rgb(1, 2, 3) 0, transparent)",
            "radial-gradient(circle closest-side at 30% top, #fff, #000 90%)"};
}

Inputs MakeDocumentSeeds()
{
    constexpr std::string_view Html = R"html(<link rel="stylesheet" href="Fuzzed.css"><!-- note -->
<style>p { margin: 2px }</style>
<table><tr ui-for="row, index in Rows" ui-class-lit="row.Flag" style="color: {{Tint}}; width: {{row.Text}}px">
<td ui-for="weight, name in row.Weights" ui-click="weight = index">{{name}} &amp; {{fixed(weight, 2)}}
<td><input ui-value="row.Text" maxlength=4></table>
<select ui-value="First.Flavour"><option>Plain<option value="Salty">{{Level}}</select><img src="../A%20B.png">
<label ui-if="!Other"><input type="range" ui-value="Level"></label><progress ui-value="Level / 2"></progress>)html";
    constexpr std::string_view Css = R"css(@import url("Fuzzed.css"); /* note */
@font-face { font-family: "A"; src: url(A.ttf); font-weight: 700 }
@media (min-width: 10px) { td > .lit:hover, #a[b=c] { display: flex; flex: 1 auto; inset: 0 1.5px !important } }
p { background: linear-gradient(to right, #1234, #11223344 40%), url('B.png'); content: "}" })css";
    const std::string whole = Format("{}{}{}", Html, Separator, Css);
    Must(LoadFuzzedDocument(whole));
    return {whole, "<p>{{Level}}</p>"};
}

Inputs MakeBindingSeeds()
{
    return {"!row.Flag && (Level + 1) * -2.5 % 3 <= Rows.Count || row.Flavour != 'Salty' ? round(index) : Tint",
            "Other.Level = First.Large / row.Small - fixed(row.Real, 2)",
            "row.Text = Label(\"a\", 1, 'Plain') + true",
            "Adopt(Other.Other)",
            "row.Large",
            "weight, name in row.Weights"};
}
}

const Target Documents{"document", RunDocument, MakeDocumentSeeds};
const Target EffectValues{"effects", RunEffects, MakeEffectSeeds};
const Target Bindings{"binding", RunBinding, MakeBindingSeeds};
}
