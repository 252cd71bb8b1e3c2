// What the pointer and the keys do in the viewport.
#include "src/viewport/Viewport.h"

#include "src/edits/Placeables.h"
#include "src/gui/Widgets.h"

#include <lantern/gameplay/PlayerStart.h>

namespace lantern::editor
{
void Viewport::Hide()
{
    drag_ = Drag::None;
    gizmo.Release();
    area_ = {};
}

void Viewport::Draw()
{
    area_ = GetFreeArea();
    if (!session_.GetActive()->camera)
        ChooseFirstCamera();
    ImGui::InvisibleButton("Scene", ToIm(area_.GetSize()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    NameControl("Viewport");
    const Vec2 pointer = ToVec(ImGui::GetMousePos());
    const bool isPointedAt = ImGui::IsItemHovered();
    if (ImGui::IsItemActivated())
        BeginDrag(pointer);
    MoveCamera(isPointedAt);
    if (drag_ == Drag::Gizmo)
        DragGizmo(pointer);
    if (drag_ == Drag::Select && ImGui::IsItemDeactivated())
        FinishSelecting(pointer);
    if (!ImGui::IsItemActive())
    {
        drag_ = Drag::None;
        gizmo.Release();
    }
    AcceptDrops(pointer);

    FindMarkers();
    PaintMarkers();
    PaintSelection();
    if (const Actor* actor = FindGizmoActor())
        gizmo.Draw(GetLens(), actor->GetTransform(),
                   isPointedAt && drag_ == Drag::None ? std::optional(pointer) : std::nullopt);
    if (drag_ == Drag::Select && pointer != pressedAt_)
        ImGui::GetWindowDrawList()->AddRectFilled(ToIm(pressedAt_), ToIm(pointer), theme::WithAlpha(theme::Accent, 50));
    PaintCompass();
    MakeGrid();
    FollowNavigation();
}

void Viewport::AddView(std::vector<detail::WorldView>& views) const
{
    if (!area_.IsEmpty() && session_.stage.GetWorld() && session_.GetActive()->camera)
        views.push_back(
            {.world = session_.stage.GetWorld(), .camera = GetCamera().GetView(), .area = area_, .lines = grid_});
}

const Actor* Viewport::FindGizmoActor() const
{
    const OpenFile& file = *session_.GetActive();
    const Actor* actor = file.GetKind() == DocumentKind::Map ? session_.stage.FindActor(file.lastSelected) : nullptr;
    return actor && actor->GetRoot() ? actor : nullptr;
}

void Viewport::ChooseFirstCamera()
{
    Camera& camera = session_.GetActive()->camera.emplace();
    if (session_.GetActive()->GetKind() != DocumentKind::Map)
        return Focus();
    if (const auto* start = session_.stage.GetWorld()->FindActor<PlayerStart>())
    {
        camera.yaw = RotationToDegrees(start->GetRotation()).y + 20;
        camera.distance = 9;
        camera.LookAt(start->GetLocation() + start->GetRotation() * Forward * 5.0F);
    }
}

void Viewport::Focus()
{
    OpenFile* file = session_.GetActive();
    if (!file || !file->camera || !session_.stage.GetWorld())
        return;
    Bounds all;
    const auto add = [&](const Actor* actor) {
        if (!actor || !actor->GetRoot())
            return;
        const Bounds own = MeasureMeshes(*actor);
        all.Add(own.IsEmpty() ? actor->GetLocation() : own.min);
        all.Add(own.IsEmpty() ? actor->GetLocation() : own.max);
    };
    for (const std::string& name : file->selection)
        add(session_.stage.FindActor(name));
    if (all.IsEmpty())
        session_.stage.GetWorld()->ForEach<Actor>([&](const Actor& actor) { add(&actor); });
    if (!all.IsEmpty())
        file->camera->Frame(all);
}

void Viewport::BeginDrag(Vec2 pointer)
{
    const ImGuiIO& io = ImGui::GetIO();
    pressedAt_ = pointer;
    const Actor* actor = FindGizmoActor();
    if (io.MouseDown[ImGuiMouseButton_Right])
        drag_ = Drag::Fly;
    else if (io.MouseDown[ImGuiMouseButton_Middle])
        drag_ = Drag::Pan;
    else if (io.KeyAlt || session_.GetActive()->GetKind() != DocumentKind::Map)
        drag_ = Drag::Orbit;
    else
        drag_ = actor && gizmo.Grab(GetLens(), actor->GetTransform(), pointer) ? Drag::Gizmo : Drag::Select;

    dragged_.clear();
    if (drag_ == Drag::Gizmo)
        for (const std::string& name : session_.stage.ListTopmost(session_.GetActive()->selection))
            dragged_.emplace_back(name, session_.stage.FindActor(name)->GetTransform());
}

void Viewport::MoveCamera(bool isPointedAt)
{
    constexpr float DegreesPerPixel = 0.2F;
    const ImGuiIO& io = ImGui::GetIO();
    const Gui& gui = session_.gui;
    Camera& camera = GetCamera();
    const Vec3 pivot = camera.GetPivot();
    const Vec2 travel = gui.GetMouseTravel();
    if (drag_ == Drag::Fly || drag_ == Drag::Orbit)
        camera.Turn(travel * DegreesPerPixel);
    if (drag_ == Drag::Orbit)
        camera.LookAt(pivot);
    if (drag_ == Drag::Pan)
        camera.location += camera.GetRotation() * Vec3(-travel.x, travel.y, 0) * GetLens().GetMetresPerPixel(pivot);
    if (drag_ == Drag::Fly)
    {
        float& speed = session_.preferences.flySpeed;
        speed = std::clamp(speed * std::pow(1.25F, io.MouseWheel), 0.1F, 1000.0F);
        const auto push = [&](Key more, Key less) {
            return static_cast<float>(gui.IsHeld(more)) - static_cast<float>(gui.IsHeld(less));
        };
        const Vec3 way = camera.GetRotation() * (Forward * push(Key::W, Key::S) + Right * push(Key::D, Key::A)) +
                         Up * push(Key::E, Key::Q);
        camera.location += NormalizeOrZero(way) * speed * (io.KeyShift ? 3.0F : 1.0F) * io.DeltaTime;
    }
    else if (isPointedAt && io.MouseWheel != 0)
    {
        // Close up, the pivot is pushed along, so that the wheel never stalls.
        const float wanted = camera.distance * std::pow(0.85F, io.MouseWheel);
        camera.location += camera.GetRotation() * Forward * (camera.distance - wanted);
        camera.distance = std::clamp(wanted, 1.0F, 4000.0F);
    }
}

void Viewport::DragGizmo(Vec2 pointer)
{
    const EditorPreferences& preferences = session_.preferences;
    gizmo.Drag(GetLens(), pointer, preferences.snaps != ImGui::GetIO().KeyCtrl ? preferences.snapSteps : Vec3(0));
    if (ToVec(ImGui::GetIO().MouseDelta) == Vec2(0))
        return;
    constexpr const char* Titles[] = {"Move", "Rotate", "Scale"};
    session_.EditLater(Titles[std::to_underlying(gizmo.mode)],
                       [held = gizmo, dragged = dragged_](Editing& editing) -> Result<> {
                           for (const auto& [name, start] : dragged)
                               LN_TRY(editing.SetWorldTransform(name, held.Apply(start)));
                           return {};
                       });
}

void Viewport::FinishSelecting(Vec2 pointer)
{
    const ImGuiIO& io = ImGui::GetIO();
    const Stage& stage = session_.stage;
    if (!io.KeyCtrl && !io.KeyShift)
        session_.Select("");
    if (glm::distance(pointer, pressedAt_) > Scaled(4))
    {
        const Rect box{glm::min(pointer, pressedAt_), glm::max(pointer, pressedAt_)};
        const Lens lens = GetLens();
        return session_.GetActive()->GetDocument().ForEachActor([&](const std::string& name, const Json&) {
            if (const Actor* actor = stage.FindActor(name);
                actor && actor->GetRoot() && box.Contains(lens.Project(actor->GetLocation()).value_or(Vec2(-1))))
                session_.Select(name, Selecting::Add);
        });
    }

    const Selecting how = io.KeyCtrl ? Selecting::Toggle : Selecting::Add;
    for (const Marker& marker : markers_)
        if (glm::distance(marker.pixel, pointer) < Scaled(12))
            return session_.Select(marker.name, how);
    const std::optional<MeshHit> hit =
        TraceMeshes(*stage.GetWorld(), GetLens().GetRay(pointer), [](const Actor&) { return false; });
    if (!hit)
        return;
    const Actor& actor = hit->mesh->GetOwner();
    if (const std::string name = stage.FindName(actor); !name.empty())
        session_.Select(name, how);
    else
        LogInfo("{} belongs to {}; open that map to edit it", actor.GetName(), actor.GetLevel().GetPath());
}

Vec3 Viewport::FindPlaceAt(Vec2 pixel) const
{
    constexpr float Farthest = 200;
    if (area_.IsEmpty() || !session_.stage.GetWorld() || !session_.GetActive()->camera)
        return Vec3(0);
    const Ray ray = GetLens().GetRay(pixel);
    const std::optional<MeshHit> hit = TraceMeshes(*session_.stage.GetWorld(), ray, [](const Actor&) { return false; });
    Vec3 place = hit ? hit->point : ray.MeetPlane(Vec3(0), Up).value_or(ray.At(2 * Farthest));
    if (!hit && glm::distance(place, ray.origin) > Farthest)
        place = ray.At(GetCamera().distance);
    if (const float step = session_.preferences.snapSteps.x; session_.preferences.snaps)
        place = {std::round(place.x / step) * step, place.y, std::round(place.z / step) * step};
    return place;
}

void Viewport::AcceptDrops(Vec2 pointer)
{
    std::optional<std::string> dropped = AcceptDrop(DraggedPlaceable);
    dropped = dropped ? dropped : AcceptDrop(DraggedContent);
    if (!dropped)
        return;
    ImGui::SetWindowFocus();
    if (FindDocumentKind(*dropped) != DocumentKind::Material)
        return session_.EditLater("Place", [what = *dropped, place = FindPlaceAt(pointer)](Editing& editing) {
            return Place(editing, what, place);
        });

    const std::optional<MeshHit> hit =
        TraceMeshes(*session_.stage.GetWorld(), GetLens().GetRay(pointer), [](const Actor&) { return false; });
    if (const std::string name = hit ? session_.stage.FindName(hit->mesh->GetOwner()) : ""; !name.empty())
        session_.EditLater("Set material",
                           [name, material = *dropped, mesh = std::string(hit->mesh->GetName().GetText())](
                               Editing& editing) { return editing.SetProperty(name, mesh, "Material", material); });
}
}
