#include "src/html/Container.h"

#include "src/html/Box.h"

namespace lantern::ui
{
const TextureRef& Container::GetImage(const std::string& path)
{
    TextureRef& image = images[path];
    if (!image)
        image = resources.images.Load(path, file_);
    return image;
}

void Container::get_image_size(const char* path, const char* /*base*/, litehtml::size& result)
{
    const Vec2 pixels = glm::max(glm::round(Vec2(GetImage(path)->size) * scale), 1.0F);
    result.width = static_cast<int>(pixels.x);
    result.height = static_cast<int>(pixels.y);
}

void Container::draw_list_marker(litehtml::uint_ptr /*target*/, const litehtml::list_marker& marker)
{
    FlushText();
    const Rect area = ToRect(marker.pos);
    const RoundedRect dot{area, Vec4(marker.marker_type == litehtml::list_style_type_square ? 0 : area.GetSize().x)};
    const Rgba color = ToRgba(marker.color);
    if (marker.marker_type == litehtml::list_style_type_circle)
        painting->canvas.DrawBorder(dot, Vec4(1), {color, color, color, color});
    else
        painting->canvas.FillBox(dot, {color});
}

void Container::draw_background(litehtml::uint_ptr /*target*/, const litehtml::background_paint& background)
{
    FlushText();
    Canvas& canvas = painting->canvas;
    const RoundedRect box{ToRect(background.clip_box), ToRadii(background.border_radius)};
    if (!isColorPainted)
        canvas.FillBox(box, {ToRgba(background.color)});
    const Vec2 tileSize(background.image_size.width, background.image_size.height);
    if (background.image.empty() || tileSize.x <= 0 || tileSize.y <= 0)
        return;

    const Vec2 corner(background.position_x, background.position_y);
    Rect covered{corner, corner + tileSize};
    for (const auto& [axis, alone] :
         {std::pair(0, litehtml::background_repeat_repeat_x), {1, litehtml::background_repeat_repeat_y}})
        if (background.repeat == litehtml::background_repeat_repeat || background.repeat == alone)
        {
            covered.min[axis] = box.rect.min[axis];
            covered.max[axis] = box.rect.max[axis];
        }
    canvas.PushClip(covered);
    canvas.FillBox(box, {.texture = GetImage(background.image),
                         .toUv = {Vec2(1 / tileSize.x, 0), Vec2(0, 1 / tileSize.y), -corner / tileSize},
                         .repeats = background.repeat != litehtml::background_repeat_no_repeat});
    canvas.PopClip();
}

void Container::draw_borders(litehtml::uint_ptr /*target*/, const litehtml::borders& borders,
                             const litehtml::position& area, bool /*isRoot*/)
{
    FlushText();
    Vec4 widths(0);
    std::array<Rgba, 4> colors{};
    int side = 0;
    for (const litehtml::border* each : {&borders.top, &borders.right, &borders.bottom, &borders.left})
    {
        widths[side] = each->style > litehtml::border_style_hidden ? static_cast<float>(std::max(each->width, 0)) : 0;
        colors[side++] = ToRgba(each->color);
    }
    painting->canvas.DrawBorder({ToRect(area), ToRadii(borders.radius)}, widths, colors);
}

void Container::set_clip(const litehtml::position& area, const litehtml::border_radiuses& /*radii*/, bool /*clipsX*/,
                         bool /*clipsY*/)
{
    FlushText();
    painting->canvas.PushClip(ToRect(area));
}

void Container::del_clip()
{
    FlushText();
    painting->canvas.PopClip();
}

void Container::get_client_rect(litehtml::position& client) const
{
    client = {0, 0, static_cast<int>(size.x), static_cast<int>(size.y)};
}

void Container::get_media_features(litehtml::media_features& media) const
{
    media.type = litehtml::media_type_screen;
    media.width = media.device_width = static_cast<int>(size.x);
    media.height = media.device_height = static_cast<int>(size.y);
    media.color = 8;
    media.resolution = static_cast<int>(96 * scale);
}

litehtml::element::ptr Container::create_element(const char* tag, const litehtml::string_map& /*attributes*/,
                                                 const litehtml::document::ptr& document)
{
    if (std::string_view(tag) == "body" && makeBody)
        return makeBody(document);
    return std::make_shared<Box>(document, *this, NoElement);
}
}
