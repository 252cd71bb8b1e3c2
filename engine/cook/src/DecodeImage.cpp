#include "src/Images.h"

#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <png.h>
#include <turbojpeg.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace lantern
{
namespace
{
class PngDecoder
{
public:
    explicit PngDecoder(std::string_view bytes) : rest_(bytes) { png_set_read_fn(png_, this, ReadBytes); }
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;

    Result<Texture> Decode()
    {
        if (!ReadHeader())
            return BadInput("the PNG is damaged: {}", problem_);
        Texture texture = LN_TRY(MakeBlankTexture(png_get_image_width(png_, info_), png_get_image_height(png_, info_)));
        std::vector<png_bytep> rows(texture.height);
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] = &texture.pixels[row * texture.width * 4];
        if (!ReadRows(rows.data()))
            return BadInput("the PNG is damaged: {}", problem_);
        return texture;
    }

private:
    // libpng reports an error by jumping back, so these two hold nothing that has a destructor.
    bool ReadHeader()
    {
        if (setjmp(png_jmpbuf(png_)))
            return false;
        png_read_info(png_, info_);
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        return true;
    }

    bool ReadRows(png_bytep* rows)
    {
        if (setjmp(png_jmpbuf(png_)))
            return false;
        png_read_image(png_, rows);
        return true;
    }

    static void ReadBytes(png_structp png, png_bytep destination, std::size_t size)
    {
        std::string_view& rest = static_cast<PngDecoder*>(png_get_io_ptr(png))->rest_;
        if (size > rest.size())
            png_error(png, "it is cut short");
        std::memcpy(destination, rest.data(), size);
        rest.remove_prefix(size);
    }

    static void OnError(png_structp png, png_const_charp message)
    {
        static_cast<PngDecoder*>(png_get_error_ptr(png))->problem_ = message;
        png_longjmp(png, 1);
    }

    std::string_view rest_;
    std::string problem_;
    png_structp png_ =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, OnError, [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

Result<Texture> DecodeJpeg(std::string_view bytes)
{
    const std::unique_ptr<void, void (*)(tjhandle)> owner(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    void* const decoder = owner.get();
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    // A progressive file can otherwise ask for any number of passes.
    tj3Set(decoder, TJPARAM_SCANLIMIT, 500);
    if (tj3DecompressHeader(decoder, data, bytes.size()) != 0 && tj3GetErrorCode(decoder) == TJERR_FATAL)
        return BadInput("the JPEG is damaged: {}", tj3GetErrorStr(decoder));
    Texture texture = LN_TRY(MakeBlankTexture(tj3Get(decoder, TJPARAM_JPEGWIDTH), tj3Get(decoder, TJPARAM_JPEGHEIGHT)));
    if (tj3Decompress8(decoder, data, bytes.size(), texture.pixels.data(), 0, TJPF_RGBA) != 0)
    {
        // Stray bytes between markers are common, and cost no pixel.
        const std::string_view problem = tj3GetErrorStr(decoder);
        if (tj3GetErrorCode(decoder) == TJERR_FATAL || problem.contains("remature"))
            return BadInput("the JPEG is damaged: {}", problem);
    }
    return texture;
}
}

Result<Texture> MakeBlankTexture(std::uint32_t width, std::uint32_t height)
{
    if (width == 0 || height == 0 || width > MaxTextureSize || height > MaxTextureSize)
        return BadInput("it is {} by {} pixels, and a side may be 1 to {}", width, height, MaxTextureSize);
    return Texture{width, height, 1, false, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
}

Result<Texture> DecodeImage(std::string_view bytes)
{
    if (bytes.starts_with("\x89PNG"))
        return PngDecoder(bytes).Decode();
    if (bytes.starts_with("\xFF\xD8"))
        return DecodeJpeg(bytes);
    return BadInput("it is neither PNG nor JPEG");
}

bool IsDataImage(std::string_view path)
{
    constexpr std::string_view DataWords[] = {"n",         "nrm",       "normal",   "normals",   "orm",
                                              "rough",     "roughness", "metallic", "metalness", "ao",
                                              "occlusion", "height",    "mask",     "data"};
    const std::string stem = ToLower(GetStem(path));
    const std::size_t gap = stem.find_last_of("_-. ");
    return gap != std::string::npos && std::ranges::contains(DataWords, std::string_view(stem).substr(gap + 1));
}
}
