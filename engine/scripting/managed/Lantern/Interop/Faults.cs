namespace Lantern.Interop;

/// <summary>What becomes of an exception that leaves a script.</summary>
internal static class Faults
{
    private const int MostStacksInFrame = 10;
    private static int reportsInFrame;

    public static void Disable(EngineObject script, Exception exception)
    {
        script.IsDisabled = true;
        string name = script is Actor { IsAlive: true } actor ? $" '{actor.GetName()}'" : "";
        Report($"The script of the {script.GetType().Name}{name} threw, and is disabled", exception);
    }

    public static void Report(string what, Exception exception)
    {
        if (++reportsInFrame > MostStacksInFrame)
            return;
        string text;
        try
        {
            text = exception.ToString();
        }
        catch (Exception)
        {
            text = exception.GetType().Name;
        }
        Log.Error($"{what}: {text}");
    }

    /// <summary>One mistake in a class with thousands of objects must not bury the log.</summary>
    public static void EndFrame()
    {
        if (reportsInFrame > MostStacksInFrame)
            Log.Error($"{reportsInFrame - MostStacksInFrame} more scripts threw in that frame, and are disabled");
        reportsInFrame = 0;
    }
}
