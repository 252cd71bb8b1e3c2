#pragma once

#include <lantern/core/Json.h>

#include <map>

namespace lantern
{
/// The version of each class in a file or in a game, by name in lower case.
using ClassVersions = std::map<std::string, int>;

/// A checksummed file of JSON that is replaced whole, with the one before it kept. Any thread, one at a time.
///
/// The first line is "LanternSave" and the checksum of the rest, in every version to come, so that a newer file can
/// always be told from a damaged one.
class SaveFile
{
public:
    static constexpr int FormatVersion = 1;
    static constexpr std::size_t MaxSize = std::size_t{64} << 20U;
    static constexpr std::string_view Extension = ".lsave";

    struct Contents
    {
        std::string path; ///< Of the file that was read, which may be the previous one.
        Json data;
    };

    explicit SaveFile(std::string path) : path_(std::move(path)) {}

    /// The stems of those in a folder that exist, sorted.
    [[nodiscard]] static std::vector<std::string> List(const std::string& folder);
    [[nodiscard]] bool Exists() const;

    /// The bytes of a file that holds `data`, written by classes of those versions.
    [[nodiscard]] Result<std::string> Encode(Json data, const ClassVersions& versions) const;
    /// The data in such bytes.
    [[nodiscard]] Result<Json> Decode(std::string_view bytes) const;

    /// Falls back to the previous file, with a warning, if this one is damaged. Both refuse a file that is newer than
    /// this engine or than one of the `known` classes.
    [[nodiscard]] Result<Contents> Read(const ClassVersions& known) const;
    [[nodiscard]] Result<> Write(std::string_view bytes, const ClassVersions& known) const;
    [[nodiscard]] Result<> Delete() const;

private:
    [[nodiscard]] std::string GetPreviousPath() const { return path_ + ".previous"; }
    [[nodiscard]] std::string GetDamagedPath() const { return path_ + ".damaged"; }
    [[nodiscard]] std::string GetStagingFolder() const { return path_ + ".staging"; }
    [[nodiscard]] std::string GetStagedPath() const { return GetStagingFolder() + "/Next"; }
    [[nodiscard]] std::string FindCurrent() const;

    std::string path_;
};
}
