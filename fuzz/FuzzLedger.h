#pragma once

#include "FuzzActors.h"

namespace lantern::fuzz
{
/// What the UI's documents and bindings are read against.
LN_CLASS()
class Ledger : public Object
{
    LN_BODY(Ledger)
public:
    LN_FUNCTION()
    [[nodiscard]] std::string Label(const std::string& prefix, int number, Flavour flavour) const
    {
        return Format("{}{}{}", prefix, number, std::to_underlying(flavour));
    }
    LN_FUNCTION()
    void Adopt(Handle<Ledger> ledger) { other = ledger; }

    LN_PROPERTY()
    Assortment first;
    LN_PROPERTY()
    std::vector<Assortment> rows{{.text = "<b>x</b>", .weights = {{"Gold", 2.0F}}}, {.flag = true, .text = "a;b:c"}};
    LN_PROPERTY(Min = 0, Max = 10)
    float level = 0;
    LN_PROPERTY()
    Color tint{1, 0, 0};
    LN_PROPERTY()
    Handle<Ledger> other;
};
}
