#pragma once

#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/GameMode.h>
#include <lantern/gameplay/MemorySession.h>
#include <lantern/scene/BodyComponent.h>

#include <algorithm>
#include <map>

namespace lantern::test
{
/// Notes what one game sees.
LN_CLASS()
class Diary : public GameInstance
{
    LN_BODY(Diary)
public:
    static void Note(const Object& object, std::string text)
    {
        GetGameInstance<Diary>(object)->notes.push_back(std::move(text));
    }
    void OnDisconnected(const Disconnection& why) override { ends.push_back(why); }
    void OnLocalPlayerReady(LocalPlayer& player) override
    {
        const PlayerController& own = *player.GetController();
        readyCount +=
            own.GetPawn()->GetPlayerState() == own.GetPlayerState() && GetGameState(*this)->HasBegunPlay() ? 1 : 100;
    }

    std::vector<std::string> notes;
    std::vector<Disconnection> ends;
    int readyCount = 0;
};

LN_ENUM()
enum class Tint : std::uint8_t
{
    Red,
    Blue = 7,
};

LN_STRUCT()
struct Cargo
{
    LN_PROPERTY()
    std::string label;
    LN_PROPERTY()
    Tint tint = Tint::Red;
    LN_PROPERTY()
    std::vector<Handle<Actor>> escorts;
    LN_PROPERTY()
    std::map<Name, float> weights;
};

LN_CLASS()
class Gauge : public ActorComponent
{
    LN_BODY(Gauge)
public:
    void BeginPlay() override { Diary::Note(*this, Format("Gauge.BeginPlay {}", level)); }
    LN_FUNCTION(Server)
    void Fill(int amount);
    void OnFill(int amount) { level += amount; }
    LN_FUNCTION(Multicast)
    void Ring();
    void OnRing() { Diary::Note(*this, Format("Ring {}", level)); }

    LN_PROPERTY(InitialOnly)
    Replicated<int> capacity;
    LN_PROPERTY()
    Replicated<int> level;
};

LN_CLASS()
class Crate : public Actor
{
    LN_BODY(Crate)
public:
    Crate() { AddComponent<SceneComponent>("Root"); }
    void BeginPlay() override
    {
        Diary::Note(*this, Format("BeginPlay {} {} {}", count, GetOwner() != nullptr, std::to_underlying(GetRole())));
    }
    void EndPlay(EndPlayReason reason) override
    {
        Diary::Note(*this, Format("EndPlay {} {}", count, std::to_underlying(reason)));
    }
    void ShowCount() { shown.push_back(count); }
    void ShowFriend() { friendsShown.push_back(static_cast<bool>(friendOf)); }

    LN_FUNCTION(Multicast)
    void Shout(int number);
    void OnShout(int number) { Diary::Note(*this, Format("Shout {}", number)); }
    LN_FUNCTION(Multicast, Unreliable)
    void Sparkle();
    void OnSparkle() { ++sparkles; }
    LN_FUNCTION(Client)
    void Whisper(const std::string& text, Handle<Actor> about);
    void OnWhisper(const std::string& text, Handle<Actor> about)
    {
        Diary::Note(*this, Format("Whisper {} {}", text, static_cast<bool>(about)));
    }
    LN_FUNCTION(Server)
    void Ask(int number);
    void OnAsk(int number) { asked.push_back(number); }
    LN_FUNCTION(Server)
    void Deliver(const Cargo& given);
    void OnDeliver(const Cargo& given) { cargo = given; }
    LN_FUNCTION(Server)
    void Say(const std::string& text);
    void OnSay(const std::string& text) { Repeat(text); }
    LN_FUNCTION(Multicast)
    void Repeat(const std::string& text);
    void OnRepeat(const std::string& text) { bytesHeard += text.size(); }
    LN_FUNCTION(Server, Unreliable)
    void Mutter(const std::string& text);
    void OnMutter(const std::string& text) { bytesHeard += text.size(); }

    /// Tells one crate from another on every side.
    LN_PROPERTY(InitialOnly)
    Replicated<int> serial;
    LN_PROPERTY(OnChange = ShowCount)
    Replicated<int> count;
    LN_PROPERTY(OnChange = ShowFriend)
    Replicated<Handle<Actor>> friendOf;
    LN_PROPERTY()
    Replicated<Cargo> cargo;
    LN_PROPERTY()
    Replicated<std::vector<int>> numbers;
    LN_PROPERTY()
    Replicated<SubclassOf<Actor>> kind;
    LN_PROPERTY(OwnerOnly)
    Replicated<int> secret;
    LN_PROPERTY(SkipOwner)
    Replicated<int> gossip;
    LN_PROPERTY(Step = 0.5)
    Replicated<Vec2> coarse = Vec2(0);

    std::vector<int> shown;
    std::vector<bool> friendsShown;
    std::vector<int> asked;
    int sparkles = 0;
    std::size_t bytesHeard = 0;
};

/// Adds a component in a hook that runs on both sides.
LN_CLASS()
class Tank : public Crate
{
    LN_BODY(Tank)
public:
    void OnConstruction() override
    {
        AddComponent<Gauge>("Gauge");
        AddComponent<SceneComponent>("Turret");
    }
};

LN_STRUCT()
struct Parcel
{
    LN_PROPERTY()
    std::vector<Parcel> inner;
};

LN_CLASS()
class Depot : public Crate
{
    LN_BODY(Depot)
public:
    void ShowConvoy() { escortsShown.push_back(std::ranges::count_if(convoy->escorts, IsThere)); }
    void ShowGauge() { gaugesShown.push_back(static_cast<bool>(gauge)); }
    static bool IsThere(const Handle<Actor>& actor) { return static_cast<bool>(actor); }

    LN_PROPERTY(OnChange = ShowConvoy)
    Replicated<Cargo> convoy;
    LN_PROPERTY(OnChange = ShowGauge)
    Replicated<Handle<Gauge>> gauge;
    LN_PROPERTY()
    Replicated<Parcel> parcel;

    std::vector<std::ptrdiff_t> escortsShown;
    std::vector<bool> gaugesShown;
};

LN_CLASS()
class Ledger : public Info
{
    LN_BODY(Ledger)
public:
    LN_PROPERTY()
    Replicated<std::string> text;
};

LN_CLASS()
class Page : public ActorComponent
{
    LN_BODY(Page)
public:
    LN_PROPERTY()
    Replicated<std::string> text;
};

/// Has a place, and does not replicate.
LN_CLASS()
class Post : public Actor
{
    LN_BODY(Post)
public:
    Post() { AddComponent<SceneComponent>("Root"); }
};

LN_CLASS()
class Counter : public Crate
{
    LN_BODY(Counter)
public:
    LN_TICK(Parallel)
    void Tick(float /*dt*/) override
    {
        if (HasAuthority() && count < 30)
        {
            ++count;
            SetLocation({count.Get(), 0, 0});
        }
    }
};

LN_CLASS()
class Boulder : public Actor
{
    LN_BODY(Boulder)
public:
    Boulder()
    {
        SetNet({.relevancy = Relevancy::Nearby});
        AddComponent<BodyComponent>("Body").SetMotion(BodyMotion::Dynamic);
    }
};

LN_CLASS()
class Hiker : public Pawn
{
    LN_BODY(Hiker)
public:
    Hiker() { AddComponent<SceneComponent>("Root"); }
    void Tick(float dt) override { SetLocation(GetLocation() + GetMoveInput() * (5 * dt)); }
    void PossessedBy(Controller& /*controller*/) override { ++held; }
    void UnPossessed() override { --held; }
    void OnDied(Controller* /*killer*/) override { ++deaths; }

    int held = 0;
    int deaths = 0;
};

LN_CLASS()
class HikingMode : public GameMode
{
    LN_BODY(HikingMode)
public:
    HikingMode() { pawnClass = ClassOf<Hiker>(); }
    void InitGame(const Url& url) override { useSeamlessTravel = url.IsOptionOn("Seamless"); }
    Result<> PreLogin(const LoginRequest& request) override
    {
        if (request.url.IsOptionOn("Rude"))
            return BadInput("manners, please");
        return {};
    }
    void PostLogin(PlayerController& player) override
    {
        Diary::Note(*this, Format("PostLogin {}", player.GetPlayerState()->playerName));
    }
    void Logout(PlayerController& player) override
    {
        Diary::Note(*this, Format("Logout {}", player.GetPlayerState()->playerName));
    }
    void GetSeamlessTravelActors(std::vector<Handle<Actor>>& kept) override
    {
        kept.append_range(GetWorld().FindActorsWithTag("Keep"));
    }
};

LN_CLASS()
class GossipingSession : public GameSession
{
    LN_BODY(GossipingSession)
public:
    LN_PROPERTY()
    Replicated<int> visitors;
};

LN_CLASS()
class GossipingMode : public HikingMode
{
    LN_BODY(GossipingMode)
public:
    GossipingMode() { gameSessionClass = ClassOf<GossipingSession>(); }

    LN_PROPERTY()
    Replicated<int> round;
};

/// Lets in only those who have its ticket, as a store's plugin would.
LN_CLASS()
class StoreSession : public MemorySession
{
    LN_BODY(StoreSession)
public:
    std::string MakeTicket(const Url& /*server*/) override { return "paid by " + GetPlayerIdentity(); }
    Result<> ApproveLogin(const LoginRequest& request) override
    {
        if (request.ticket != "paid by " + request.identity)
            return BadInput("not bought");
        return {};
    }
};

LN_CLASS()
class OtherController : public PlayerController
{
    LN_BODY(OtherController)
};
}
