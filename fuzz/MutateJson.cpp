#include "MutateJson.h"

#include <lantern/core/Json.h>
#include <lantern/core/Random.h>
#include <lantern/core/Text.h>

namespace lantern::fuzz
{
namespace
{
void ListParts(const Json& value, std::vector<const Json*>& parts)
{
    parts.push_back(&value);
    for (const Json& item : value.GetItems())
        ListParts(item, parts);
}

struct Spares
{
    explicit Spares(const Inputs& samples)
    {
        documents.push_back(
            Must(Json::Parse(R"([null, true, false, 0, 1, -1, 2, 255, 65536, 2147483647, -2147483648, 4294967296,
            9223372036854775807, 0.5, -0.001, 1e-40, 3e38, 1e300, "", ".", "/", "..", "Self", [], {}, [[]], [0, 0, 0]])",
                             "")));
        for (const std::string& sample : samples)
            documents.push_back(Json::Parse(sample, "").value_or({}));
        for (const Json& document : documents)
            ListParts(document, parts);
    }

    std::vector<Json> documents;
    std::vector<const Json*> parts;
};

struct JsonMutator
{
    template <class T>
    const T& Pick(std::span<const T> all)
    {
        return all[random.Below(static_cast<std::uint32_t>(all.size()))];
    }

    // One that stood under the same key is likely to fit.
    const Json& PickLike(const Json& old)
    {
        const auto pick = [&] {
            return random.Below(2) == 0 ? Pick<const Json*>(own) : Pick<const Json*>(spares.parts);
        };
        const Json* found = pick();
        for (auto tries = random.Below(2) * 200; tries > 0 && found->GetKey() != old.GetKey(); --tries)
            found = pick();
        return random.Below(4) == 0 ? Pick(spares.documents.front().GetItems()) : *found;
    }

    static void Put(Json& container, const std::string& key, Json value)
    {
        if (container.GetKind() == Json::Kind::Array)
            container.Add(std::move(value));
        else if (!container.Find(key))
            container.Add(key, std::move(value));
    }

    void PutChanged(Json& container, const Json& item)
    {
        const Json& other = PickLike(item);
        switch (random.Below(8))
        {
        case 0: return;
        case 1: return Put(container, Pick<const Json*>(spares.parts)->GetKey(), item);
        case 2: Put(container, item.GetKey(), item); return Put(container, item.GetKey() + "2", item);
        case 3: Put(container, item.GetKey(), item); return Put(container, other.GetKey(), other);
        default: return Put(container, item.GetKey(), other);
        }
    }

    Json Copy(const Json& value)
    {
        if (value.GetItems().empty())
            return value;
        Json copy = value.GetKind() == Json::Kind::Array ? Json::Array() : Json::Object();
        for (const Json& item : value.GetItems())
            &item == victim ? PutChanged(copy, item) : Put(copy, item.GetKey(), Copy(item));
        return copy;
    }

    Random random;
    const Spares& spares;
    std::vector<const Json*> own;
    const Json* victim = nullptr;
};
}

std::optional<std::string> MutateJson(std::string_view text, const Inputs& samples, unsigned seed)
{
    static const Spares AllSpares(samples);
    const Result<Json> document = Json::Parse(text, "");
    if (!document)
        return std::nullopt;
    JsonMutator mutator{Random(seed), AllSpares};
    ListParts(*document, mutator.own);
    mutator.victim = mutator.Pick<const Json*>(mutator.own);
    const std::string indented = mutator.Copy(*document).ToText();
    std::string compact;
    for (const std::string_view line : Split(indented, '\n'))
        compact += Trim(line);
    return compact;
}
}
