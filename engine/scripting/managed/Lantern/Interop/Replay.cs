namespace Lantern.Interop;

/// <summary>
/// A reload runs the new constructor on each object that exists, to give it its new fields and components. What the
/// constructor sets on anything older is skipped, since the game or a map may have changed that since.
/// </summary>
internal static class Replay
{
    private static readonly HashSet<EngineObject> Added = [];

    public static bool IsRunning { get; set; }

    public static bool Skips(EngineObject? target) => IsRunning && (target is null || !Added.Contains(target));

    public static T NoteNew<T>(T added) where T : EngineObject
    {
        if (IsRunning)
            Added.Add(added);
        return added;
    }

    public static void End()
    {
        IsRunning = false;
        Added.Clear();
    }
}
