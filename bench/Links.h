#pragma once

#include <lantern/world/Actor.h>

namespace lantern::bench
{
LN_CLASS()
class Link : public Object
{
    LN_BODY(Link)
public:
    LN_PROPERTY()
    Handle<Link> left;
    LN_PROPERTY()
    Handle<Link> right;
    LN_PROPERTY()
    Handle<Link> other;
};

LN_CLASS()
class Anchor : public Actor
{
    LN_BODY(Anchor)
public:
    LN_PROPERTY()
    Handle<Link> top;
};
}
