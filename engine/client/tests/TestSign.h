#pragma once

#include <lantern/ui/Widget.h>

namespace lantern
{
LN_CLASS()
class TestSign : public Widget
{
    LN_BODY(TestSign)
public:
    TestSign() { document = "/Game/Sign.html"; }
};
}
