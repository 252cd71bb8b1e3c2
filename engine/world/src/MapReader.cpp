#include "src/MapReader.h"

#include "src/MapFormat.h"
#include "src/MapWriter.h"
#include "src/UnknownActor.h"
#include "src/UnreadData.h"

#include <lantern/core/Text.h>

namespace lantern
{
namespace
{
bool KeepsUnknownClasses(const Services& services)
{
    const auto* console = services.Find<Console>();
    return console && console->Get(detail::KeepUnknownClasses);
}
}

MapReader::MapReader(World& world, Level& level, const detail::MapFile& map)
    : EntryReader(map.file, world.services_.Get<ClassRegistry>(), KeepsUnknownClasses(world.services_)),
      world_(world),
      level_(level),
      map_(map)
{
    level.path_ = map.path;
    level.sublevels_ = map.sublevels;
}

Result<bool> MapReader::Read(std::size_t entryCount)
{
    const Result<bool> read = ReadSome(entryCount);
    return read || map_.origin.empty() ? read : InContext(map_.origin, read.error());
}

Result<bool> MapReader::ReadSome(std::size_t entryCount)
{
    if (!std::exchange(hasReadHeader_, true))
        LN_TRY(ReadHeader());
    for (; entryCount > 0 && !uncreated_.empty(); --entryCount, uncreated_ = uncreated_.subspan(1))
        LN_TRY(CreateActor(uncreated_.front(), uncreated_.front().GetKey(), ClassOf<Actor>(), false));
    // A Setter may look at the rest of its actor, so each actor is read whole before its assets are.
    for (; entryCount > 0 && entriesRead_ < entries_.size(); --entryCount)
    {
        const auto [actor, entry] = entries_[entriesRead_++];
        LN_TRY(ReadEntry(*actor, *entry, {"Class", "Components"}));
        for (; entriesRead_ < entries_.size() && entries_[entriesRead_].first->GetOuter(); ++entriesRead_)
            LN_TRY(ReadEntry(*entries_[entriesRead_].first, *entries_[entriesRead_].second, {"Class"}));
        assets_.AddFrom(*actor, entry->GetLine());
    }
    if (!uncreated_.empty() || entriesRead_ < entries_.size())
        return false;
    Finish();
    return true;
}

Result<> MapReader::ReadHeader()
{
    JsonFields fields = LN_TRY(JsonFields::Open(map_.json, file_, "a map"));
    static_cast<void>(fields.Find("FormatVersion"));
    static_cast<void>(fields.Find("Sublevels"));
    // A sublevel's settings apply only when it is played by itself.
    if (const Json* settings = fields.Find("Settings"); settings && level_.index_ == 0)
        world_.settings_ = static_cast<WorldSettings*>(
            LN_TRY(CreateActor(*settings, mapformat::SettingsName, ClassOf<WorldSettings>(), true)));
    else if (settings)
        GetUnread().ofMap.members.push_back(*settings);
    uncreated_ = LN_TRY(GetEntries(fields.Find("Actors")));
    level_.Reserve(level_.CountActors() + uncreated_.size() + 1);
    for (const Json* unknown : fields.WarnOfUnknownKeys())
        GetUnread().ofMap.members.push_back(*unknown);
    return {};
}

Result<Actor*> MapReader::CreateActor(const Json& entry, Name name, const Class& base, bool isSettings)
{
    const Class* type = LN_TRY(ReadClass(entry, base, isSettings));
    if (!isSettings && (type->IsChildOf(ClassOf<WorldSettings>()) || name == mapformat::SettingsName))
        return BadInput("{}: the WorldSettings belongs under 'Settings', not among the actors", Locate(entry));
    if (type && type->IsChildOf(ClassOf<GameRules>()))
        return BadInput("{}: a GameMode is not placed; name it as the GameMode under 'Settings'", Locate(entry));
    const bool isUnknown = type == &ClassOf<UnknownActor>();
    Actor& actor = world_.CreateActor(!type || (isSettings && isUnknown) ? base : *type, level_);
    level_.SetName(actor, name);
    entries_.emplace_back(&actor, &entry);
    if (isUnknown && isSettings)
        NoteUnread(actor, *entry.Find("Class"), false);
    else if (isUnknown)
        return &actor;
    for (const Json& each : LN_TRY(GetEntries(entry.Find("Components"))))
        if (ActorComponent* component = LN_TRY(FindOrAddComponent(actor, each)))
            entries_.emplace_back(component, &each);
    return &actor;
}

void MapReader::Finish()
{
    level_.assets_ = std::move(assets_.assets);
    if (level_.unread_)
        for (auto& [name, entry] : level_.unread_->ofActors)
            entry.asLoaded = MapWriter(level_).WriteActor(*level_.FindActor(name));
}

Result<Actor*> MapReader::FindActor(std::string_view name) const
{
    if (Actor* actor = level_.FindActor(name))
        return actor;
    std::vector<std::string_view> names;
    level_.ForEachActor([&](const Actor& each) { names.push_back(each.GetName().GetText()); });
    return BadInput("this map has no actor '{:.60}'{}", name, Suggest(name, names));
}

UnreadData& MapReader::GetUnread()
{
    if (!level_.unread_)
        level_.unread_ = std::make_shared<UnreadData>();
    return *level_.unread_;
}

void MapReader::NoteUnread(const Object& object, const Json& member, bool isComponent)
{
    const auto* component = Cast<ActorComponent>(&object);
    const Actor& actor = component ? component->GetOwner() : static_cast<const Actor&>(object);
    UnreadMembers* unread = &GetUnread().ofActors[actor.GetName()].unread;
    if (component || isComponent)
        unread = &unread->within["Components"];
    if (component)
        unread = &unread->within[std::string(component->GetName().GetText())];
    unread->members.push_back(member);
}
}
