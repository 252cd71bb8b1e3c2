#include "src/documents/Document.h"

#include "src/json/JsonPatch.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/world/detail/Blueprints.h>
#include <lantern/world/detail/MapFiles.h>

#include <algorithm>
#include <atomic>

namespace lantern::editor
{
namespace
{
std::uint64_t MakeState()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

// The actor is of the parent's class, which lacks the Blueprint's own variables.
Json ToActorEntry(const Json& blueprint)
{
    Json entry = Json::Object();
    entry.Add("Class", GetAt(blueprint, {"Parent"}));
    for (const Json& member : GetAt(blueprint, {"Defaults"}).GetItems())
        if (!FindAt(blueprint, {"Variables", member.GetKey()}))
            entry.Add(member.GetKey(), member);
    if (const Json& components = GetAt(blueprint, {"Components"}); !components.GetItems().empty())
        entry.Add("Components", components);
    return entry;
}

Json ToDefaults(const Json& entry, const Json& blueprint)
{
    const Json own = With(With(entry, {"Class"}, std::nullopt), {"Components"}, std::nullopt);
    std::vector<Json> members(std::from_range, own.GetItems());
    for (std::size_t place = 0; const Json& old : GetAt(blueprint, {"Defaults"}).GetItems())
    {
        if (FindAt(blueprint, {"Variables", old.GetKey()}) && !own.Find(old.GetKey()))
            members.insert(members.begin() + std::min(place, members.size()), old);
        ++place;
    }
    Json defaults = Json::Object();
    for (const Json& member : members)
        defaults.Add(member.GetKey(), member);
    return defaults;
}

/// An empty table is written only if the file had one.
Json WithTable(const Json& root, const std::string& key, const Json& table)
{
    if (!table.GetItems().empty())
        return With(root, {key}, table);
    return GetAt(root, {key}).GetItems().empty() ? root : With(root, {key}, std::nullopt);
}

/// As With does, but that would copy them all several times.
Json WithActors(const Json& header, Json actors)
{
    if (actors.GetItems().empty())
        return header;
    const Json outline = With(header, {"Actors"}, Json::Object());
    Json whole = Json::Object();
    for (const Json& member : outline.GetItems())
        whole.Add(member.GetKey(), &member == outline.Find("Actors") ? std::exchange(actors, {}) : Json(member));
    return whole;
}

Result<> CheckIsTable(const Json* table, const std::string& file)
{
    if (table && table->GetKind() != Json::Kind::Null)
        LN_TRY(JsonFields::Open(*table, file, Format("'{:.60}'", table->GetKey())));
    return {};
}
}

int GetNewestVersion(DocumentKind kind)
{
    return kind == DocumentKind::Map         ? detail::MapFormatVersion
           : kind == DocumentKind::Blueprint ? detail::BlueprintFormatVersion
                                             : 1;
}

std::optional<DocumentKind> FindDocumentKind(std::string_view path)
{
    using enum DocumentKind;
    for (const auto& [extension, kind] : {std::pair(".lmap", Map),
                                          {".lclass", Blueprint},
                                          {".lmaterial", Material},
                                          {".linput", Input},
                                          {".lproj", Project}})
        if (EqualsIgnoringCase(GetExtension(path), extension))
            return kind;
    return std::nullopt;
}

Document::Document(DocumentKind kind, std::string bytes)
    : kind_(kind),
      bytes_(std::make_shared<const std::string>(std::move(bytes))),
      firstState_(MakeState()),
      outlineState_(firstState_)
{
}

Result<std::unique_ptr<Document>> Document::Parse(DocumentKind kind, std::string bytes, const std::string& file)
{
    const Json json = LN_TRY(Json::Parse(bytes, file));
    JsonFields fields = LN_TRY(JsonFields::Open(json, file, "the file"));
    LN_TRY(fields.ReadFormatVersion(GetNewestVersion(kind)));
    std::unique_ptr<Document> document(new Document(kind, std::move(bytes)));
    const auto add = [&](const std::string& name, Json entry) {
        auto value = std::make_shared<const Json>(std::move(entry));
        document->order_.try_emplace(++document->lastPlace_, name, value.get());
        document->records_.emplace(name, Record{std::move(value), document->lastPlace_});
    };

    const Json* actors = kind == DocumentKind::Map ? json.Find("Actors") : nullptr;
    LN_TRY(CheckIsTable(actors, file));
    for (const Json& entry : actors ? actors->GetItems() : std::span<const Json>())
    {
        if (entry.GetKey().empty())
            return BadInput("{}:{}: an actor's name must not be empty", file, entry.GetLine());
        add(entry.GetKey(), entry);
    }
    if (kind == DocumentKind::Blueprint)
    {
        LN_TRY(fields.Require("Parent"));
        LN_TRY(CheckIsTable(json.Find("Defaults"), file));
        LN_TRY(CheckIsTable(json.Find("Components"), file));
        add(BlueprintActor, ToActorEntry(json));
    }
    document->records_[""].value = std::make_shared<const Json>(
        actors && !actors->GetItems().empty() ? With(json, {"Actors"}, Json::Object()) : json);
    return document;
}

Json Document::ToJson() const
{
    if (kind_ == DocumentKind::Blueprint)
    {
        const Json& entry = *FindActor(BlueprintActor);
        const Json defaults = ToDefaults(entry, GetHeader());
        const Json header = With(GetHeader(), {"Parent"}, GetAt(entry, {"Class"}));
        return WithTable(WithTable(header, "Defaults", defaults), "Components", GetAt(entry, {"Components"}));
    }
    Json actors = Json::Object();
    ForEachActor([&](const std::string& name, const Json& entry) { actors.Add(name, entry); });
    return WithActors(GetHeader(), std::move(actors));
}

std::string Document::ToBytes() const
{
    return PatchJson(*bytes_, ToJson());
}

std::function<std::string()> Document::TakeSnapshot() const
{
    if (kind_ != DocumentKind::Map)
        return [bytes = bytes_, json = ToJson()] { return PatchJson(*bytes, json); };
    std::vector<std::pair<std::string, Record>> records(records_.begin(), records_.end());
    return [bytes = bytes_, records = std::move(records)]() mutable {
        // The header comes first.
        std::ranges::sort(records, {}, [](const auto& each) { return each.second.place; });
        Json actors = Json::Object();
        for (const auto& [name, record] : std::span(records).subspan(1))
            actors.Add(name, *record.value);
        return PatchJson(*bytes, WithActors(*records.front().second.value, std::move(actors)));
    };
}

const Json* Document::FindActor(const std::string& name) const
{
    const auto found = records_.find(name);
    return found == records_.end() || name.empty() ? nullptr : found->second.value.get();
}

void Document::ForEachActor(FunctionRef<void(const std::string&, const Json&)> visit) const
{
    for (const auto& [place, actor] : order_)
        visit(actor.first, *actor.second);
}

void Document::Assign(Json whole)
{
    if (kind_ == DocumentKind::Blueprint)
        SetActor(BlueprintActor, ToActorEntry(whole));
    SetHeader(std::move(whole));
}

void Document::SetActor(const std::string& name, std::optional<Json> entry)
{
    const auto old = records_.find(name);
    const std::uint64_t place = old == records_.end() ? ++lastPlace_ : old->second.place;
    Change(name, entry ? std::optional(Record{std::make_shared<const Json>(*std::move(entry)), place}) : std::nullopt);
}

void Document::RenameActor(const std::string& from, const std::string& to)
{
    Record record = records_.at(from);
    Change(from, std::nullopt);
    Change(to, std::move(record));
}

void Document::Change(const std::string& name, std::optional<Record> record)
{
    const auto old = records_.find(name);
    if (old == records_.end() ? record.has_value() : !record || !AreEqual(*old->second.value, *record->value))
        pending_.try_emplace(name, Exchange(name, std::move(record)));
}

std::optional<Document::Record> Document::Exchange(const std::string& name, std::optional<Record> record)
{
    std::optional<Record> old;
    if (auto node = records_.extract(name))
        old = std::move(node.mapped());
    changes_.try_emplace(name, old.transform([](const Record& each) { return *each.value; }));

    const auto differsIn = [&](const char* key) {
        return !AreEqual(GetAt(*old->value, {key}), GetAt(*record->value, {key}));
    };
    const bool keepsPlace = old && record && old->place == record->place;
    if (!keepsPlace || differsIn("Class") || differsIn("AttachTo"))
        outlineState_ = MakeState();
    // In a rename that is undone, another name may have taken the place already.
    if (const auto place = old && !keepsPlace ? order_.find(old->place) : order_.end();
        place != order_.end() && place->second.first == name)
        order_.erase(place);
    if (record && !name.empty())
    {
        // A visitor may hold the name, so that is left alone where it stays.
        auto& [listed, entry] = order_[record->place];
        if (listed != name)
            listed = name;
        entry = record->value.get();
    }
    if (record)
        records_.emplace(name, *std::move(record));
    return old;
}

std::set<std::string> Document::Cross(Records& others)
{
    std::set<std::string> present;
    for (auto& [name, record] : others)
    {
        if (record && !name.empty())
            present.insert(name);
        record = Exchange(name, std::move(record));
    }
    return present;
}

void Document::Commit(const std::string& title, std::uint64_t gesture)
{
    if (pending_.empty())
        return;
    const bool joinsLast = gesture != 0 && done_ > 0 && done_ == steps_.size() && steps_.back().gesture == gesture &&
                           steps_.back().title == title;
    steps_.resize(done_);
    Step& step = joinsLast ? steps_.back() : steps_.emplace_back(title, gesture);
    step.others.merge(std::exchange(pending_, {}));
    step.state = MakeState();
    if (steps_.size() > MaxSteps)
    {
        firstState_ = steps_.front().state;
        steps_.pop_front();
    }
    done_ = steps_.size();
}

void Document::Rollback()
{
    Cross(pending_);
    pending_.clear();
}

std::set<std::string> Document::Undo()
{
    return done_ > 0 ? Cross(steps_[--done_].others) : std::set<std::string>();
}

std::set<std::string> Document::Redo()
{
    return done_ < steps_.size() ? Cross(steps_[done_++].others) : std::set<std::string>();
}
}
