#include "src/Mover.h"

#include <lantern/replication/detail/ReplicationClient.h>

// A client's part: predicting its own Character, and showing those of others.
namespace lantern
{
void Mover::FollowReport()
{
    const detail::MoveReport& report = movement_.report_;
    const bool isNew = std::exchange(hasNewReport_, false);
    if (character_.GetRole() != NetRole::AutonomousProxy || !report.wantsPrediction || !CanMove())
    {
        if (predictor_)
        {
            lastSequence_ = std::exchange(predictor_, nullptr)->GetSequence();
            record_ = {};
            Delay(movement_.look_.Get());
            // Replication answers any move with the server's place, which it does not send again while that is still.
            if (SceneComponent* root = character_.GetRoot())
                root->SetRelativeLocation(root->GetRelativeLocation());
        }
        character_.wantsJump_ = false;
        return;
    }
    if (!predictor_)
    {
        predictor_ =
            std::make_unique<Predictor>(character_, report, std::max(lastSequence_, report.sequence), record_, events_);
        delayed_.clear();
        return;
    }
    const detail::MoveRecord predicted = record_;
    const PredictionSettings& settings = movement_.prediction_;
    if (!isNew || !predictor_->Reconcile(report, settings) || !HasParts())
        return;
    ++corrections_;
    presenter_.Correct(predicted, record_, settings);
}

void Mover::ReceiveLook()
{
    if (character_.HasAuthority() || predictor_ || !HasParts())
        return;
    if (std::exchange(hasHadLook_, true))
        return Delay(movement_.look_.Get());
    look_.mode = movement_.look_->mode;
    Show(movement_.look_);
}

void Mover::ReceiveEvent(const MoveEvent& event)
{
    if (!character_.HasAuthority() && !predictor_)
        Delay(event);
}

// Its place is shown in the past, so a landing must wait for the picture to get there.
void Mover::Delay(std::variant<detail::MoveLook, MoveEvent> news)
{
    constexpr std::size_t MaxDelayed = 1024;
    const auto* client = character_.GetServices().Find<net::ReplicationClient>();
    if (delayed_.size() == MaxDelayed)
        delayed_.erase(delayed_.begin());
    delayed_.push_back({character_.GetWorld().GetRealTime() + (client ? client->interpolationSeconds : 0), news});
}

void Mover::ShowDelayed()
{
    while (!delayed_.empty() && delayed_.front().time <= character_.GetWorld().GetRealTime() && HasParts())
    {
        const Delayed due = delayed_.front();
        delayed_.erase(delayed_.begin());
        if (const auto* look = std::get_if<detail::MoveLook>(&due.news))
            Show(*look);
        else
            Announce(std::get<MoveEvent>(due.news));
    }
}
}
