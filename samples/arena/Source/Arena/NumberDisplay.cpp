#include "NumberDisplay.h"

#include <lantern/assets/Primitives.h>

#include <algorithm>

using namespace lantern;

namespace
{
constexpr std::size_t MostDigits = 3;
// Clockwise from the top, and then the middle.
constexpr Vec2 SegmentCentres[] = {{0, 0.8F},      {0.4F, 0.4F},  {0.4F, -0.4F}, {0, -0.8F},
                                   {-0.4F, -0.4F}, {-0.4F, 0.4F}, {0, 0}};
constexpr unsigned SegmentsOfDigit[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
constexpr std::size_t SegmentsInDigit = std::size(SegmentCentres);
}

NumberDisplay::NumberDisplay(Actor& owner, std::string_view name, const Vec2& centre, float scale)
    : centre_(centre), scale_(scale)
{
    for (std::size_t index = 0; index < MostDigits * SegmentsInDigit; ++index)
    {
        const bool isLevel = SegmentCentres[index % SegmentsInDigit].x == 0;
        auto& segment = owner.AddComponent<MeshComponent>(Format("{}_{}", name, index));
        segment.SetModel(shapes::Cube);
        segment.SetRelativeScale((isLevel ? Vec3(0.64F, 0.2F, 0.1F) : Vec3(0.2F, 0.66F, 0.1F)) * scale);
        segment.SetGlow(2);
        segment.SetCastsShadow(false);
        segment.SetVisible(false);
        segments_.emplace_back(segment);
    }
}

void NumberDisplay::Show(std::optional<int> number, Color color)
{
    if (number == shown_ && color == color_)
        return;
    shown_ = number;
    color_ = color;
    const std::string digits = number ? Format("{}", std::clamp(*number, 0, 999)) : "";
    for (std::size_t index = 0; index < segments_.size(); ++index)
    {
        const std::size_t digit = index / SegmentsInDigit;
        const std::size_t part = index % SegmentsInDigit;
        const float across = 1.3F * (static_cast<float>(digit) - (static_cast<float>(digits.size()) - 1) / 2);
        MeshComponent& segment = *segments_[index];
        segment.SetVisible(digit < digits.size() && (SegmentsOfDigit[digits[digit] - '0'] >> part & 1U) != 0);
        segment.SetRelativeLocation({centre_ + (SegmentCentres[part] + Vec2(across, 0)) * scale_, 0});
        segment.SetColor(color);
    }
}
