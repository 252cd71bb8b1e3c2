namespace Fireflies;

public readonly record struct ScoreRow(string Name, int Score);

/// <summary>Content/UI/Hud.html shows these properties.</summary>
public sealed partial class Hud : Widget
{
    public Hud() => Document = "/Game/UI/Hud.html";

    [Property]
    public partial IReadOnlyList<ScoreRow> Rows { get; set; }

    [Property]
    public partial string Banner { get; set; }

    public override void Update(float dt)
    {
        if (GetGameState<FirefliesState>() is not { } state)
            return;
        Rows = [.. state.GetPlayers().Select(player => new ScoreRow(player.PlayerName, player.Score)).OrderByDescending(row => row.Score)];
        Banner = state.Winner.Length > 0 ? $"{state.Winner} wins" : "";
    }
}

/// <summary>Gives each player at this machine a Hud, in each map.</summary>
public sealed class HudOpener : EngineSubsystem
{
    public override void Initialize() =>
        GetEngine().OnLocalPlayerReady.Add(this, player => Widget.Open(player.GetController()!, typeof(Hud)));
}
