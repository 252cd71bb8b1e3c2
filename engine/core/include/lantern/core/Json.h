#pragma once

#include <lantern/core/Result.h>

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lantern
{
/// A JSON value that remembers its line, and keeps an object's members in order.
class CORE_API Json
{
public:
    enum class Kind : std::uint8_t
    {
        Null,
        Bool,
        Integer,
        Number,
        String,
        Array,
        Object,
    };

    static constexpr int MaxDepth = 64;

    Json() = default;
    Json(bool value) : kind_(Kind::Bool), integer_(value) {}
    template <std::integral T>
    Json(T value) : kind_(Kind::Integer), integer_(static_cast<std::int64_t>(value))
    {
    }
    Json(double value) : kind_(Kind::Number), number_(value) {}
    /// Is written with the fewest digits that give the same float back.
    Json(float value);
    Json(std::string value) : kind_(Kind::String), string_(std::move(value)) {}
    Json(std::string_view value) : Json(std::string(value)) {}
    Json(const char* value) : Json(std::string(value)) {}
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    [[nodiscard]] static Json Array();
    [[nodiscard]] static Json Object();

    /// Takes a file's bytes in any form that DecodeText does, with comments and trailing commas.
    /// A key given twice is an error. `file` is for the messages.
    [[nodiscard]] static Result<Json> Parse(std::string_view bytes, std::string_view file);
    /// A member to a line, and an array of plain values on one, so that files diff well. Ends with a newline.
    [[nodiscard]] std::string ToText() const;

    [[nodiscard]] Kind GetKind() const { return kind_; }
    [[nodiscard]] bool IsNumber() const { return kind_ == Kind::Integer || kind_ == Kind::Number; }
    /// Such as "a list" or "the text 'x'".
    [[nodiscard]] std::string Describe() const;
    /// 0 if it was not parsed.
    [[nodiscard]] int GetLine() const { return line_; }

    /// Each gives zero or nothing for a value of another kind.
    [[nodiscard]] bool AsBool() const { return kind_ == Kind::Bool && integer_ != 0; }
    [[nodiscard]] std::int64_t AsInteger() const { return kind_ == Kind::Integer ? integer_ : 0; }
    [[nodiscard]] double AsNumber() const { return kind_ == Kind::Number ? number_ : static_cast<double>(AsInteger()); }
    [[nodiscard]] const std::string& AsString() const { return string_; }

    /// An array's items or an object's members.
    [[nodiscard]] std::span<const Json> GetItems() const { return items_; }
    /// A member's key within its object.
    [[nodiscard]] const std::string& GetKey() const { return key_; }
    /// Ignores letter case.
    [[nodiscard]] const Json* Find(std::string_view key) const;

    /// Appends to an array.
    Json& Add(Json item);
    /// Appends to an object. The key must be new.
    Json& Add(std::string key, Json value);

private:
    friend class JsonBuilder;

    Kind kind_ = Kind::Null;
    int line_ = 0;
    std::int64_t integer_ = 0;
    double number_ = 0;
    std::string key_;
    std::string string_;
    std::vector<Json> items_;
};

/// Reads the members of one object in a user's file. Errors name the file, line and key.
/// A member that is absent or null leaves its destination as it was.
class CORE_API JsonFields
{
public:
    /// Fails unless `value` is an object. `what` is like "a plugin". Both `value` and `file` must outlive it.
    [[nodiscard]] static Result<JsonFields> Open(const Json& value, std::string_view file, std::string_view what);

    /// Refuses a FormatVersion above `newest`. A file without one is version 1.
    [[nodiscard]] Result<int> ReadFormatVersion(int newest);

    /// Each marks `key` as known; it must outlive this object.
    [[nodiscard]] const Json* Find(std::string_view key);
    [[nodiscard]] Result<> Read(std::string_view key, bool& value);
    [[nodiscard]] Result<> Read(std::string_view key, int& value);
    [[nodiscard]] Result<> Read(std::string_view key, std::string& value);
    [[nodiscard]] Result<> Read(std::string_view key, std::vector<std::string>& values);
    /// Text that must be there, and not empty.
    [[nodiscard]] Result<std::string> Require(std::string_view key);
    [[nodiscard]] Result<std::span<const Json>> ReadList(std::string_view key);

    /// Logs each member that nothing asked for, with the nearest key that something did, and returns them.
    std::vector<const Json*> WarnOfUnknownKeys() const;

    /// "file:line" of a member, or of the object where it has no such member.
    [[nodiscard]] std::string Locate(std::string_view key = {}) const;

private:
    JsonFields(const Json& object, std::string_view file) : object_(&object), file_(file) {}
    [[nodiscard]] std::unexpected<Error> Mismatch(const Json& value, std::string_view key,
                                                  std::string_view expected) const;

    const Json* object_;
    std::string_view file_;
    std::vector<std::string_view> known_;
};
}
