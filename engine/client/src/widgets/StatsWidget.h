#pragma once

#include <lantern/ui/Widget.h>

namespace lantern
{
LN_STRUCT()
struct StatsRow
{
    LN_PROPERTY()
    std::string name;
    LN_PROPERTY()
    std::string value;
};

/// What frames cost, in a corner of the picture.
LN_CLASS()
class StatsWidget final : public Widget
{
    LN_BODY(StatsWidget)
public:
    StatsWidget();
    void Update(float dt) override;
    bool OnInput(const InputEvent& event) override;

    LN_PROPERTY(Transient)
    std::vector<StatsRow> rows;

private:
    void Measure();

    /// Since the last Measure.
    int frames_ = 0;
    float seconds_ = 0;
    float longestFrame_ = 0;
};
}
