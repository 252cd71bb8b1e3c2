#pragma once

#include <string_view>

namespace lantern::ui
{
/// What lies under every document's own CSS.
inline constexpr std::string_view DefaultStyle = R"(
html { display: block; color: #fff; accent-color: #5aa9ff }
head { display: none }
body { display: block; position: absolute; left: 0; top: 0; right: 0; bottom: 0 }
article, aside, div, footer, h1, h2, h3, h4, h5, h6, header, hr, main, nav, ol, p, pre, section, ul { display: block }
h1, h2, h3, h4, h5, h6, b, strong, th { font-weight: bold }
h1, h2, h3, h4, h5, h6, p, pre, ol, ul, hr { margin: 0.5em 0 }
h1 { font-size: 2em }
h2 { font-size: 1.5em }
h3 { font-size: 1.2em }
i, em { font-style: italic }
u { text-decoration: underline }
s { text-decoration: line-through }
small, sub, sup { font-size: 0.8em }
sub { vertical-align: sub }
sup { vertical-align: super }
code, kbd, pre { font-family: monospace }
pre { white-space: pre }
hr { border-top: 1px solid #888 }
br, img { display: inline-block }
ol, ul { padding-left: 2em }
ul { list-style-type: disc }
ol { list-style-type: decimal }
li { display: list-item }
table { display: table; border-collapse: separate }
thead { display: table-header-group }
tbody { display: table-row-group }
tfoot { display: table-footer-group }
tr { display: table-row }
td, th { display: table-cell; vertical-align: middle }
button, input, select, progress { display: inline-block; vertical-align: middle }
button, input, select { padding: 6px 10px; border: 1px solid #667; border-radius: 4px; background-color: #223 }
button { text-align: center; background-color: #334 }
input, select { width: 12em; height: 1.4em }
input[type=range] { border-color: transparent; background-color: transparent }
input[type=checkbox] { width: 1.2em; height: 1.2em; padding: 0 }
progress { width: 12em; height: 8px; border-radius: 4px; background-color: #334 }
button:focus, input:focus, select:focus, input[type]:focus { border-color: #5aa9ff }
button:disabled, input:disabled, select:disabled { opacity: 0.4 }
)";
}
