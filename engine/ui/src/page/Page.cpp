#include "src/page/Page.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::ui
{
Result<> Page::Load()
{
    if (widget_->document.IsEmpty())
        return Failure("{} names no document; set `document` in its constructor", widget_->GetClass().GetName());
    std::unique_ptr<const Document> document =
        LN_TRY(LoadDocument(resources_.files, std::string(widget_->document.GetText()), widget_->GetClass()));
    for (const StyleSheet::FontFace& face : document->style.fontFaces)
        if (const Result<> added = resources_.fonts.AddFace(face.family, face.path, face.weight, face.isItalic); !added)
            return InContext(face.origin, added.error());

    requestedFocus_ = GetFocusedId();
    hovered_ = pressed_ = focused_ = draggedScroller_ = NoElement;
    editing_.reset();
    scrolls_.clear();
    elements_.clear();
    painting_.placed.clear();
    layout_ = std::make_unique<HtmlLayout>(resources_, *document);
    document_ = std::move(document);
    usesHover_ = document_->style.text.contains(":hover");
    needsElements_ = needsLayout_ = true;
    return {};
}

void Page::Reload(std::string_view path)
{
    needsLayout_ |= FindAssetKind(path) == AssetKind::Texture;
    // What failed may have named a file that the last good document does not.
    if (path != document_->path && !std::ranges::contains(document_->style.paths, path) &&
        !(hasReloadFailed_ && detail::IsDocument(path)))
        return;
    const Result<> loaded = Load();
    hasReloadFailed_ = !loaded;
    if (!loaded)
        LogError("{}", loaded.error().message);
}

void Page::Update(const WidgetPlace& place, float dt)
{
    const float scale = widget_->scalesWithWindow ? place.windowScale : place.displayScale;
    needsLayout_ |= std::exchange(scale_, scale) != scale;
    needsLayout_ |= std::exchange(place_, place).area.GetSize() != place.area.GetSize();
    if (!widget_->isVisible)
        return;
    if (editing_)
    {
        const bool wasLit = editing_->IsCaretLit();
        editing_->secondsIdle += dt;
        needsPaint_ |= editing_->IsCaretLit() != wasLit;
    }
    if (!resources_.host.HasPointer())
        pointer_.reset();
    Refresh();
}

void Page::Refresh()
{
    FollowBindings();
    LayOutAndPaint();
    // These two need to know where things are, and may change how they look.
    SettleFocus();
    hovered_ = FindElementUnderPointer();
    LayOutAndPaint();
}

void Page::FollowBindings()
{
    SampleBindings(*document_, *widget_.Get(), newSamples_);
    if (!std::exchange(needsElements_, false) && newSamples_ == samples_)
        return;
    std::swap(samples_, newSamples_);
    Result<std::vector<Element>> made = MakeElements(*document_, *widget_.Get());
    if (!made)
        return Report(made.error());

    const std::vector<Element> earlier = std::exchange(elements_, *std::move(made));
    needsPaint_ = true;
    needsLayout_ |= !std::ranges::equal(earlier, elements_, [](const Element& first, const Element& second) {
        return first.key == second.key && first.content == second.content;
    });
    for (int* element : {&hovered_, &pressed_, &focused_, &draggedScroller_})
        if (*element != NoElement)
            *element = FindElement(earlier[*element].key);
    std::erase_if(scrolls_, [this](const auto& entry) { return FindElement(entry.first) == NoElement; });
    if (focused_ == NoElement)
        editing_.reset();
    else if (const std::string text = ToText(elements_[focused_].value); editing_ && editing_->editor.GetText() != text)
        editing_ = {MakeEditor(elements_[focused_], text)};
}

ElementStates Page::GetStates() const
{
    return {usesHover_ ? hovered_ : NoElement, pressed_, focused_};
}

void Page::LayOutAndPaint()
{
    if (std::exchange(needsLayout_, false) || states_ != GetStates())
    {
        states_ = GetStates();
        needsPaint_ = true;
        if (const Result<> laidOut = layout_->LayOut(elements_, states_, place_.area.GetSize(), scale_); !laidOut)
            Report(laidOut.error());
    }
    if (!std::exchange(needsPaint_, false))
        return;
    const auto getScroll = [this](int element) { return GetScroll(element); };
    const auto paintContent = [this](Painting& painting, const PlacedElement& placed) {
        PaintControl(painting, resources_.atlas, elements_[placed.element], placed,
                     editing_ && placed.element == focused_ ? &*editing_ : nullptr);
    };
    painting_ = layout_->Paint({getScroll, paintContent});
    for (const PlacedElement& placed : painting_.placed)
        if (placed.scrollRange > 0)
        {
            painting_.canvas.PushClip(placed.clip);
            painting_.canvas.FillBox({FindScrollThumb(placed, GetScroll(placed.element), scale_), Vec4(4 * scale_)},
                                     {placed.color * Vec4(1, 1, 1, 0.4F)});
            painting_.canvas.PopClip();
        }
}

void Page::Report(const Error& error)
{
    if (std::exchange(reported_, error.message) != error.message)
        LogError("{}", error.message);
}

int Page::FindElement(const ElementKey& key) const
{
    const auto found = std::ranges::find(elements_, key, &Element::key);
    return found == elements_.end() ? NoElement : static_cast<int>(found - elements_.begin());
}

const PlacedElement* Page::FindPlaced(int element) const
{
    const auto found = std::ranges::find(painting_.placed, element, &PlacedElement::element);
    return found == painting_.placed.end() ? nullptr : &*found;
}

float Page::GetScroll(int element) const
{
    const auto found = scrolls_.find(elements_[element].key);
    return found == scrolls_.end() ? 0 : found->second;
}

std::string Page::GetFocusedId() const
{
    const std::string* id = focused_ == NoElement ? nullptr : elements_[focused_].FindAttribute("id");
    return id ? *id : "";
}

std::optional<Rect> Page::FindArea(std::string_view id) const
{
    for (const PlacedElement& placed : painting_.placed)
        if (const std::string* own = elements_[placed.element].FindAttribute("id"); own && *own == id)
            return placed.box.Move(place_.area.min);
    return std::nullopt;
}

std::string Page::Describe() const
{
    std::string text;
    for (const int control : ListFocusable())
    {
        const std::string* id = elements_[control].FindAttribute("id");
        const glm::ivec2 middle(FindPlaced(control)->box.GetCenter() + place_.area.min);
        text += Format("\n  {}{} at {} {}{}", elements_[control].GetNode().tag, id ? "#" + *id : "", middle.x, middle.y,
                       control == focused_ ? ", focused" : "");
    }
    for (const std::string_view line : Split(painting_.text, '\n'))
        if (!line.empty())
            text += Format("\n  \"{}\"", Trim(line));
    return text;
}

std::optional<Rect> Page::FindTextInput() const
{
    const PlacedElement* placed = editing_ ? FindPlaced(focused_) : nullptr;
    return placed ? std::optional(placed->box.Move(place_.area.min)) : std::nullopt;
}
}
