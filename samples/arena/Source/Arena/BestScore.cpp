#include "BestScore.h"

#include <lantern/core/Log.h>

using namespace lantern;

namespace
{
constexpr std::string_view RecordsSlot = "Records";
}

BestScore& BestScore::Of(const Object& context)
{
    return *lantern::GetGameInstance(context)->GetSubsystem<BestScore>();
}

void BestScore::Initialize()
{
    const Result<ArenaRecords*> loaded = GetSaveSlots(*this).LoadOrCreate<ArenaRecords>(RecordsSlot);
    if (!loaded)
        LogWarning("The best score starts from 0: {}", loaded.error().message);
    records_ = loaded ? *loaded : &NewObject<ArenaRecords>(*this);
}

void BestScore::Offer(int score)
{
    if (score <= Get())
        return;
    records_->bestScore = score;
    LogInfo("{} is a new best score", score);
    GetSaveSlots(*this).SaveInBackground(*records_, RecordsSlot, *this, [](const Result<>& saved) {
        if (!saved)
            LogWarning("The best score was not saved: {}", saved.error().message);
    });
}
