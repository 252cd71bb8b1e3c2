#pragma once

#include <functional>
#include <string_view>

namespace lantern::detail
{
/// Hears every TraceScope that ends while it exists. The callback runs on that scope's thread, one call at a time,
/// and must not trace.
class CORE_API TraceListener
{
public:
    using Callback = std::function<void(std::string_view category, std::string_view name, double seconds)>;

    explicit TraceListener(Callback callback);
    ~TraceListener();
    TraceListener(const TraceListener&) = delete;
    TraceListener& operator=(const TraceListener&) = delete;

private:
    Callback callback_;
};
}
