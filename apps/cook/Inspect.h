#pragma once

#include <lantern/cook/detail/ImportModel.h>

namespace lantern
{
std::string DescribeAsJson(const ImportedModel& imported);
std::string DescribeAsText(const ImportedModel& imported);
}
