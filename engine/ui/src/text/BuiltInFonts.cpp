#include "src/text/BuiltInFonts.h"

namespace lantern::ui
{
namespace
{
const unsigned char OpenSansRegular[] = {
#embed "OpenSans-Regular.ttf"
};
const unsigned char OpenSansBold[] = {
#embed "OpenSans-Bold.ttf"
};
const unsigned char OpenSansItalic[] = {
#embed "OpenSans-Italic.ttf"
};
const unsigned char OpenSansBoldItalic[] = {
#embed "OpenSans-BoldItalic.ttf"
};
const unsigned char DejaVuSans[] = {
#embed "DejaVuSans.ttf"
};
const unsigned char DejaVuSansMono[] = {
#embed "DejaVuSansMono.ttf"
};

constexpr BuiltInFont BuiltInFonts[] = {
    {"sans-serif", 400, false, OpenSansRegular}, {"sans-serif", 700, false, OpenSansBold},
    {"sans-serif", 400, true, OpenSansItalic},   {"sans-serif", 700, true, OpenSansBoldItalic},
    {"dejavu sans", 400, false, DejaVuSans},     {"monospace", 400, false, DejaVuSansMono},
};
}

std::span<const BuiltInFont> GetBuiltInFonts()
{
    return BuiltInFonts;
}
}
