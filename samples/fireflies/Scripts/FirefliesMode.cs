namespace Fireflies;

/// <summary>The rules: the first to catch enough fireflies wins, and then the map starts again.</summary>
public sealed partial class FirefliesMode : GameMode
{
    public FirefliesMode()
    {
        PawnClass = typeof(Catcher);
        GameStateClass = typeof(FirefliesState);
        PostMatchSeconds = 5;
        MinPlayers = 0;
    }

    /// <summary>The URL's ?Goal takes its place.</summary>
    [Property(Edit = true, Min = 1)]
    public partial int Goal { get; set; } = 15;

    /// <summary>The URL's ?Bots takes its place.</summary>
    [Property(Edit = true, Min = 0, Max = 16)]
    public partial int Bots { get; set; } = 1;

    public override void InitGame(Url url)
    {
        if (int.TryParse(url.FindOption(nameof(Goal)), out int goal))
            Goal = Math.Max(goal, 1);
        if (int.TryParse(url.FindOption(nameof(Bots)), out int bots))
            Bots = Math.Clamp(bots, 0, 16);
    }

    public override void HandleMatchHasStarted()
    {
        for (int number = 1; number <= Bots; ++number)
        {
            Bot bot = GetWorld().SpawnActor<Bot>()!;
            bot.GetPlayerState()!.PlayerName = $"Bot {number}";
            RestartPlayer(bot);
        }
    }

    public void Award(PlayerState player, int points)
    {
        if (!IsMatchInProgress())
            return;
        player.Score += points;
        if (player.Score < Goal)
            return;
        Log.Info($"{player.PlayerName} wins with {player.Score}");
        GetGameState<FirefliesState>()!.Winner = player.PlayerName;
        EndMatch();
    }
}

/// <summary>What every machine knows of the match.</summary>
public sealed partial class FirefliesState : GameState
{
    /// <summary>Empty until the match is over.</summary>
    [Replicated]
    public partial string Winner { get; set; }
}
