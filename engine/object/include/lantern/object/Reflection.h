#pragma once

#include <string_view>

/// The annotations that the Reflector reads from a module's headers. See docs/objects.md.

namespace lantern
{
class Class;
struct Type;

namespace detail
{
template <class T>
struct Reflect;
}
}

// To the Reflector an annotation is a declaration of its own, just before the one that it describes.
#ifdef LN_REFLECTING
#define LN_DETAIL_ANNOTATE(kind, ...) static_assert(true, "lantern:" kind ":" #__VA_ARGS__);
#else
#define LN_DETAIL_ANNOTATE(kind, ...)                                                                                  \
    static_assert(!std::string_view(__FILE_NAME__).ends_with(".cpp"),                                                  \
                  kind " is only read in a header; move this declaration to one");
#endif

/// Before a class derived from Object. Takes Abstract and Formerly = OldName.
#define LN_CLASS(...) LN_DETAIL_ANNOTATE("LN_CLASS", __VA_ARGS__)
/// Before a plain struct that properties can hold.
#define LN_STRUCT(...) LN_DETAIL_ANNOTATE("LN_STRUCT", __VA_ARGS__)
/// Before an enum that properties can hold. Takes Flags, for one whose values may be combined.
#define LN_ENUM(...) LN_DETAIL_ANNOTATE("LN_ENUM", __VA_ARGS__)
/// Before a data member. Takes Edit, Transient, Weak, Min = N, Max = N, Getter = Method, Setter = Method and
/// Formerly = oldName. A Replicated<T> also takes OnChange = Method, Step = N, InitialOnly, OwnerOnly and SkipOwner.
/// A Character's property may take MoveInput or Predicted.
#define LN_PROPERTY(...) LN_DETAIL_ANNOTATE("LN_PROPERTY", __VA_ARGS__)
/// Before a method that can then be called by name. With Server, Client or Multicast, and perhaps Unreliable, the
/// Reflector writes the body of `void Name(...)`, which runs the class's `OnName` there.
#define LN_FUNCTION(...) LN_DETAIL_ANNOTATE("LN_FUNCTION", __VA_ARGS__)
/// Before a `void Method(float dt)` of an actor or component. Takes stages, each with an optional "= priority",
/// Parallel, WhilePaused, StartDisabled, Interval = Seconds, After = Class and AfterInStage = Class.
#define LN_TICK(...) LN_DETAIL_ANNOTATE("LN_TICK", __VA_ARGS__)

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
/// First in the body of every LN_CLASS. What follows it is private.
#define LN_BODY(Self)                                                                                                  \
    LN_DETAIL_ANNOTATE("LN_BODY", Self)                                                                                \
    template <class>                                                                                                   \
    friend struct ::lantern::detail::Reflect;                                                                          \
                                                                                                                       \
public:                                                                                                                \
    using ReflectedClass = Self;                                                                                       \
    [[gnu::visibility("default")]] static const ::lantern::Class& StaticClass();                                       \
                                                                                                                       \
private:
// NOLINTEND(bugprone-macro-parentheses)
