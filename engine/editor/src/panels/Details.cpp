#include "src/actions/Actions.h"
#include "src/forms/ObjectForm.h"
#include "src/forms/WrittenValues.h"
#include "src/panels/Panels.h"

#include <lantern/core/Text.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/world/detail/MapEditing.h>

namespace lantern::editor
{
namespace
{
bool IsOfPlace(const Property& property)
{
    return &property == ClassOf<SceneComponent>().FindProperty(property.name) &&
           !ClassOf<ActorComponent>().FindProperty(property.name);
}

const Object& GetDefaultsOfPart(const ActorComponent& component)
{
    const ActorComponent* declared =
        static_cast<const Actor&>(component.GetOwner().GetClass().GetDefaults()).FindComponent(component.GetName());
    return declared && &declared->GetClass() == &component.GetClass() ? *declared : component.GetClass().GetDefaults();
}

const Json* FindInEntry(const Json& entry, const Actor* actor, const std::string& component, const Property& property)
{
    JsonPath path = FindPropertyPath(entry, actor, component, std::string(property.name));
    path.pop_back();
    return FindWrittenMember(GetAt(entry, path), property);
}

/// In every selected actor that has that part with that property. Each keeps its own other axes and members.
void SetInSelection(Session& session, const std::string& component, const PropertyChange& change,
                    const std::optional<Json>& written)
{
    session.EditLater(Format("Set {}", change.property->name), [=, &session](Editing& editing) -> Result<> {
        const Property& property = *change.property;
        const std::string key(property.name);
        const std::string& first = editing.file.lastSelected;
        const Actor* firstActor = session.stage.FindActor(first);
        const bool isOfRoot = IsOfPlace(property) && firstActor && firstActor->GetRoot()->GetName() == Name(component);
        LN_TRY(editing.SetProperty(first, component, key, written));
        for (const std::string& name : editing.file.selection)
        {
            const Actor* actor = name == first ? nullptr : session.stage.FindActor(name);
            const ActorComponent* part = !actor     ? nullptr
                                         : isOfRoot ? actor->GetRoot()
                                                    : actor->FindComponent(Name(component));
            const Object* holder = component.empty() ? static_cast<const Object*>(actor) : part;
            if (!holder || holder->GetClass().FindProperty(key) != &property ||
                (part && detail::IsFromConstructionScript(*part)))
                continue;
            const std::string partName(part ? part->GetName().GetText() : "");
            const ObjectForm form{*holder, part ? GetDefaultsOfPart(*part) : holder->GetClass().GetDefaults(),
                                  [&](const Property& each) {
                                      return FindInEntry(*editing.document.FindActor(name), actor, partName, each);
                                  }};
            LN_TRY(editing.SetProperty(name, partName, key, form.Repeat(change)));
        }
        return {};
    });
}

void SetLive(Session& session, const Object& object, const Property& property, const Json& value)
{
    session.Later([&session, live = Handle<Object>(object),
                   values = With(Json(), {std::string(property.name)}, value)]() -> Result<> {
        const auto find = [&](std::string_view name) -> Result<Object*> {
            const std::size_t dot = name.find('.');
            const auto* part = Cast<ActorComponent>(live.Get());
            Actor& self = part ? part->GetOwner() : static_cast<Actor&>(*live);
            Actor* actor = dot == 0 ? &self : self.GetWorld().FindActor(name.substr(0, dot));
            return actor && dot != std::string_view::npos
                       ? static_cast<Object*>(actor->FindComponent(Name(name.substr(dot + 1))))
                       : actor;
        };
        return live ? ReadProperties(*live, values, {"the details", session.GetClasses(), find}) : Result<>();
    });
}

/// The details of one actor: of its entry, or with none of an actor in play.
struct ActorDetails
{
    void DrawRows(const Object& part, const Object& defaults, const std::string& component,
                  std::function<bool(const Property&)> includes) const
    {
        ObjectForm form{part, defaults, {}, std::move(includes)};
        if (entry)
            form.findWritten = [&](const Property& property) {
                return FindInEntry(*entry, actor, component, property);
            };
        form.apply = [&](const PropertyChange& change, const std::optional<Json>& written) {
            entry ? SetInSelection(session, component, change, written)
                  : SetLive(session, part, *change.property, *change.after);
        };
        form.Draw(session);
    }

    void DrawComponentRows(const ActorComponent& component, bool isPlace) const
    {
        // No file has a say in such a component, so its own values are all there is to show.
        const bool isMade = detail::IsFromConstructionScript(component);
        const Object& defaults = isMade ? component : GetDefaultsOfPart(component);
        ImGui::BeginDisabled(entry && isMade);
        DrawRows(component, defaults, std::string(component.GetName().GetText()), [&](const Property& property) {
            return (IsOfPlace(property) && &component == actor->GetRoot()) == isPlace;
        });
        ImGui::EndDisabled();
    }

    void DrawComponentMenu(const std::string& component) const
    {
        if (!entry || !FindAt(*entry, {"Components", component}) || !ImGui::BeginPopupContextItem("Component"))
            return;
        const bool isAdded = FindAt(*entry, {"Components", component, "Class"}) != nullptr;
        if (isAdded && ImGui::MenuItem("Rename"))
            session.Ask({"Rename the component",
                         "",
                         {{"Rename",
                           [&shared = session, name = name, component](const std::string& to) {
                               return shared.Edit("Rename component", [&](Editing& editing) {
                                   return editing.RenameComponent(name, component, to);
                               });
                           }},
                          {"Cancel"}},
                         component});
        if (ImGui::MenuItem(isAdded ? "Remove" : "Reset to its defaults"))
            session.EditLater("Remove component", [name = name, component](Editing& editing) {
                return editing.RemoveComponent(name, component);
            });
        NameControl("Component.Remove");
        ImGui::EndPopup();
    }

    void DrawComponents() const
    {
        std::set<std::string> known;
        actor->ForEachComponent([&](const ActorComponent& component) {
            const std::string own(component.GetName().GetText());
            known.insert(ToLower(own));
            ImGui::PushID(own.c_str());
            const bool isOpen =
                Section(own, entry && detail::IsFromConstructionScript(component) ? "made by its construction script"
                                                                                  : component.GetClass().GetName());
            Tooltip(Format("{}{}", component.GetClass().GetComment(),
                           entry ? "\nRight-click to rename or remove one that this file added." : ""));
            DrawComponentMenu(own);
            if (isOpen)
                DrawComponentRows(component, false);
            ImGui::PopID();
        });
        for (const Json& written : entry ? GetAt(*entry, {"Components"}).GetItems() : std::span<const Json>())
            if (!known.contains(ToLower(written.GetKey())))
            {
                ImGui::PushID(written.GetKey().c_str());
                Section(written.GetKey(), "missing, and kept as it is");
                DrawComponentMenu(written.GetKey());
                ImGui::PopID();
            }
    }

    void DrawAddComponent() const
    {
        if (ImGui::Button("Add component", {-FLT_MIN, 0}))
            ImGui::OpenPopup("Add");
        NameControl("Add component");
        if (!ImGui::BeginPopup("Add"))
            return;
        if (const auto chosen = ChooseFrom(
                [&] { return session.content.ListClasses(session.GetClasses(), ClassOf<ActorComponent>()); }))
            session.EditLater("Add component",
                              [name = name, chosen](Editing& editing) { return editing.AddComponent(name, *chosen); });
        ImGui::EndPopup();
    }

    void Draw() const
    {
        const bool isMissing = IsStandIn(*actor);
        if (isMissing)
            ShowWrapped("Its class is missing or has a mistake; the log says which. It can be moved, and all that the "
                        "file says of it is kept.",
                        theme::Warning);
        if (actor->GetRoot() &&
            Section("Transform",
                    actor->GetAttachParent() ? Format("from {}", actor->GetAttachParent()->GetName()) : ""))
        {
            ImGui::PushID("Transform");
            DrawComponentRows(*actor->GetRoot(), true);
            ImGui::PopID();
        }
        if (isMissing)
            return;
        const bool isOpen = Section("Properties", actor->GetClass().GetName());
        Tooltip(actor->GetClass().GetComment());
        if (isOpen)
            DrawRows(*actor, actor->GetClass().GetDefaults(), "", [](const Property&) { return true; });
        ImGui::PushID("Components");
        DrawComponents();
        ImGui::PopID();
        if (entry)
            DrawAddComponent();
    }

    Session& session;
    const Actor* actor;
    const Json* entry;
    std::string name;
};
}

void DrawDetails(Session& session)
{
    if (session.play.IsActive())
    {
        if (!session.play.selected)
            return ShowWrapped("Pick an actor in the outliner to watch it. What you change during play is not kept.");
        ShowText(session.play.selected->GetName().GetText(), theme::Accent);
        return ActorDetails{session, session.play.selected.Get(), nullptr}.Draw();
    }
    const OpenFile* file = session.GetActive();
    if (file && file->GetKind() == DocumentKind::Material)
        return DrawMaterialForm(session);
    const Json* entry = file ? file->GetDocument().FindActor(file->lastSelected) : nullptr;
    if (!entry)
        return ShowWrapped("Select an actor to see its details.");

    const std::string& className = GetAt(*entry, {"Class"}).AsString();
    const bool isBlueprint = file->GetKind() == DocumentKind::Blueprint;
    ImGui::AlignTextToFramePadding();
    ShowText(isBlueprint ? GetStem(file->GetPath()) : file->lastSelected, theme::Accent);
    ImGui::SameLine();
    ShowText(file->selection.size() > 1 ? Format("and {} more", file->selection.size() - 1)
                                        : (isBlueprint ? "a kind of " : "") + className,
             theme::Dim);
    if (!session.content.FindBlueprint(className).empty())
    {
        ImGui::SameLine();
        if (Button("Open", "Edit that Blueprint"))
            RunActionLater(session, "Edit/Open Blueprint");
    }

    const ActorDetails details{session, session.stage.FindActor(file->lastSelected), entry, file->lastSelected};
    if (details.actor)
        details.Draw();
    else if (const Result<const Class*> type = session.GetClasses().Resolve(className, ClassOf<Object>()))
        details.DrawRows((*type)->GetDefaults(), (*type)->GetDefaults(), "", [](const Property&) { return true; });
}
}
