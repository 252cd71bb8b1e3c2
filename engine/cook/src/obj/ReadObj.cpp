#include "src/Limits.h"
#include "src/Sources.h"
#include "src/obj/MaterialLibrary.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <array>

namespace lantern::obj
{
namespace
{
/// Checks each statement, and gathers the faces by material so that each material gives one mesh.
class ObjChecker
{
public:
    explicit ObjChecker(ImportContext& context) : context_(context), materials_(context, source_) {}

    Result<CheckedSource> Run()
    {
        const std::string& file = context_.GetPath();
        LN_TRY(ForEachStatement(LN_TRY(context_.ReadModel()), file, [&](const Statement& each) { return Add(each); }));
        for (const Element& element : elements_)
            if (element.highestUsed > element.count)
                return BadInput("{}:{}: a face uses {} {}, and the file has {}", file, element.lineOfHighest,
                                element.name, element.highestUsed, element.count);
        if (triangles_ == 0)
            return BadInput("{}: it has no faces; it may be cut short, or not an OBJ model", file);

        std::string plainFaces;
        std::string otherFaces;
        for (const auto& [material, faces] : facesByMaterial_)
        {
            const std::optional<std::string> alias = materials_.FindAlias(material);
            if (!alias && !material.empty() && materials_.CountMaterials() > 0)
                context_.Warn("{}: no .mtl file defines the material '{:.60}'; it is drawn plain", file, material);
            if (!faces.empty())
                (alias ? otherFaces.append(Format("usemtl {}\n", *alias)) : plainFaces).append(faces);
        }

        context_.result.summary.materials = materials_.CountMaterials();
        source_.files["model.mtl"] = materials_.GetText() + "newmtl plain\nKd 0.8 0.8 0.8\n";
        source_.files[source_.mainFile] = "mtllib model.mtl\no model\n" + vertexText_ +
                                          (plainFaces.empty() ? "" : "usemtl plain\n") + plainFaces + otherFaces;
        return std::move(source_);
    }

private:
    /// What the numbers of a corner, as in 1/2/3, refer to.
    struct Element
    {
        std::string_view name;
        std::int64_t count = 0;
        std::int64_t highestUsed = 0;
        std::size_t lineOfHighest = 0;
    };

    Result<> Add(const Statement& statement)
    {
        constexpr std::string_view Harmless[] = {"o", "g", "s", "vp", "mg"};
        const std::string& keyword = statement.keyword;
        if (keyword == "v" || keyword == "vt" || keyword == "vn")
            return AddElement(statement);
        if (keyword == "f")
            return AddFace(statement);
        if (keyword == "usemtl")
            faces_ = &facesByMaterial_[std::string(statement.GetTextFrom(0))];
        else if (keyword == "mtllib")
            materials_.Load(statement);
        else if (!std::ranges::contains(Harmless, keyword) && skippedKeywords_.size() < 5 &&
                 skippedKeywords_.insert(keyword).second)
            context_.Warn("{}:{}: '{:.20}' statements are left out", statement.file, statement.line, keyword);
        return {};
    }

    Result<> AddElement(const Statement& statement)
    {
        Element& element = elements_[statement.keyword == "v" ? 0 : statement.keyword == "vt" ? 1 : 2];
        if (static_cast<std::size_t>(++element.count) > limits::Vertices)
            return statement.Refuse("the model passes the limit of {} vertices", limits::Vertices);
        vertexText_ += statement.keyword;
        const bool isLoneU = statement.keyword == "vt" && statement.words.size() == 1;
        LN_TRY(statement.AppendNumbers(vertexText_, 0, isLoneU ? 1 : statement.keyword == "vt" ? 2 : 3));
        vertexText_ += isLoneU ? " 0" : "";
        if (statement.keyword == "v")
        {
            // Assimp needs a colour on every vertex or on none.
            const bool hasColor = statement.words.size() >= 6;
            hasColors_ |= hasColor && element.count == 1;
            if (hasColors_ && hasColor)
                LN_TRY(statement.AppendNumbers(vertexText_, 3, 3));
            else if (hasColors_)
                vertexText_ += " 1 1 1";
        }
        vertexText_ += '\n';
        return {};
    }

    Result<> AddFace(const Statement& statement)
    {
        const std::size_t corners = statement.words.size();
        if (corners < 3 || corners > limits::FaceCorners)
            return statement.Refuse("a face has {} corners, and may have 3 to {}", corners, limits::FaceCorners);
        triangles_ += corners - 2;
        if (triangles_ > limits::Triangles)
            return statement.Refuse("the model passes the limit of {} triangles", limits::Triangles);

        *faces_ += 'f';
        std::optional<std::pair<bool, bool>> lastForm;
        for (const std::string_view corner : statement.words)
        {
            const auto [position, uv, normal] = LN_TRY(ReadCorner(statement, corner));
            const std::pair form(uv != 0, normal != 0);
            if (std::exchange(lastForm, form).value_or(form) != form)
                return statement.Refuse("the corner '{:.40}' is not written like the one before it", corner);
            *faces_ += Format(" {}", position);
            if (uv != 0 || normal != 0)
                *faces_ += uv != 0 ? Format("/{}", uv) : "/";
            if (normal != 0)
                *faces_ += Format("/{}", normal);
        }
        *faces_ += '\n';
        return {};
    }

    /// Counted from 1, with 0 for a number that is left out.
    Result<std::array<std::int64_t, 3>> ReadCorner(const Statement& statement, std::string_view corner)
    {
        std::array<std::int64_t, 3> indices{};
        const std::vector<std::string_view> parts = Split(corner.substr(0, 100), '/');
        for (std::size_t part = 0; part < parts.size(); ++part)
        {
            if (part > 0 && parts[part].empty())
                continue;
            const std::optional<std::int64_t> number = ParseInteger(parts[part]);
            if (!number || part >= indices.size())
                return statement.Refuse("'{:.40}' is not a face's corner, which is like 1, 1/2, 1//3 or 1/2/3", corner);
            Element& element = elements_[part];
            indices[part] = *number < 0 ? element.count + 1 + *number : *number;
            if (indices[part] <= 0)
                return statement.Refuse("a face uses {} {}, and there are {} so far, counted from 1", element.name,
                                        *number, element.count);
            if (indices[part] > element.highestUsed)
                element = {element.name, element.count, indices[part], statement.line};
        }
        return indices;
    }

    ImportContext& context_;
    CheckedSource source_{.mainFile = "model.obj", .smoothsMissingNormals = true};
    MaterialLibrary materials_;
    std::array<Element, 3> elements_{{{"vertex"}, {"texture coordinate"}, {"normal"}}};
    std::string vertexText_;
    std::map<std::string, std::string> facesByMaterial_;
    std::string* faces_ = &facesByMaterial_[""];
    std::set<std::string> skippedKeywords_;
    std::size_t triangles_ = 0;
    bool hasColors_ = false;
};
}
}

namespace lantern
{
Result<CheckedSource> ReadObj(ImportContext& context)
{
    return obj::ObjChecker(context).Run();
}
}
