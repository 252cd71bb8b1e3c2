#pragma once

#include "src/Interop.h"

namespace lantern::scripting
{
/// The one buffer that values cross in, packed with no padding. A text is a 32-bit length and UTF-8; a list or optional
/// a 32-bit count and its items; a map the same with a text before each; a struct its members; and anything else its
/// own bytes. Each side reads all that it was sent before it calls anything, so calls may nest.
class Wire : public WireBuffer
{
public:
    Wire();
    ~Wire();
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;

    static void Grow(WireBuffer* wire, int size);
    /// Before writing, and before reading what the other side has written.
    Wire& Rewind()
    {
        position = 0;
        return *this;
    }

    void Write(const Type& type, const void* value);
    void WriteText(std::string_view text);
    void WriteCount(std::size_t count);
    void WriteEach(std::span<const Parameter> parameters, void* const* values);
    /// What a call gives back: its result, and then the arguments that it may have changed.
    void WriteOutputs(const detail::Method& method, void* const* arguments, const void* result);
    /// Writes nothing but an object's property, and gives those bytes, by which values can be compared.
    std::string Encode(const Property& property, const Object& object);
    /// For what must outlast the calls that come before it is read.
    [[nodiscard]] std::string CopyWritten() const;
    void Restore(std::string_view written);

    /// A handle or class of the wrong kind reads null, as does a handle whose object has gone.
    void Read(const Type& type, void* value);
    /// Good until the next write.
    std::string_view ReadText();
    void ReadEach(std::span<const Parameter> parameters, std::span<void* const> values);
    void ReadOutputs(const detail::Method& method, void* const* arguments, void* result);

private:
    void Put(const void* value, std::size_t size);
    void Take(void* value, std::size_t size);
    template <class T>
    T Take()
    {
        T value{};
        Take(&value, sizeof(value));
        return value;
    }
};
}
