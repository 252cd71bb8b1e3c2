#pragma once

namespace lantern::detail
{
/// Whether standard error gets a JSON object for each line. It holds for the whole process.
CORE_API void SetLogJson(bool isJson);

/// While it exists, the lines that this thread logs name that match. 0 is none.
class CORE_API LogMatchScope
{
public:
    explicit LogMatchScope(int match);
    ~LogMatchScope();
    LogMatchScope(const LogMatchScope&) = delete;
    LogMatchScope& operator=(const LogMatchScope&) = delete;

private:
    int outer_;
};
}
