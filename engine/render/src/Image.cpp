#include <lantern/render/detail/Image.h>

#include <lantern/core/Files.h>

#include <png.h>

namespace lantern
{
Result<> WritePng(const std::string& path, const Image& image)
{
    static_assert(sizeof(Image::Pixel) == 3);
    png_image png{.version = PNG_IMAGE_VERSION, .width = image.width, .height = image.height, .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0)
        return Failure("{}: {}", path, png.message);
    bytes.resize(size);
    return WriteFile(path, bytes);
}
}
