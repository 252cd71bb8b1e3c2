#pragma once

#include <lantern/cook/detail/ImportModel.h>

namespace lantern
{
/// Where to read a file that `source` names; an empty name is the source itself. Models made elsewhere often give a
/// path of that machine, or another letter case, so it also looks for the bare name beside the model. Where none of
/// those is a file, it gives the path as named.
[[nodiscard]] std::string LocateNamedFile(const std::string& source, std::string_view name);

/// 32 hexadecimal digits.
[[nodiscard]] std::string HashContent(std::string_view bytes);

/// Reads a file, and fills in the stamp and hash of `input` as far as it gets.
[[nodiscard]] Result<std::string> ReadInput(const std::string& path, std::size_t maxSize, ImportInput& input);

/// The file's name, size and time; empty if it is not there.
[[nodiscard]] std::string DescribeStamp(const std::string& path);
}
