#include "src/page/Page.h"

#include <lantern/object/ObjectHeap.h>
#include <lantern/ui/Widget.h>

namespace lantern
{
void Widget::Close()
{
    if (!std::exchange(page_, nullptr))
        return;
    OnClosed();
    GetHeap().Destroy(*this);
}

void Widget::Focus(const std::string& id)
{
    if (page_)
        page_->RequestFocus(id);
}

std::optional<Rect> Widget::FindArea(std::string_view id) const
{
    return page_ && isVisible ? page_->FindArea(id) : std::nullopt;
}

std::string Widget::GetFocusedId() const
{
    return page_ ? page_->GetFocusedId() : "";
}

std::string Widget::GetShownText() const
{
    return page_ && isVisible ? page_->GetShownText() : "";
}
}
