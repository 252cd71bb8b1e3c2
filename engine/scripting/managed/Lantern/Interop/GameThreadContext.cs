using System.Collections.Concurrent;

namespace Lantern.Interop;

/// <summary>Brings what a script awaits back to the game thread, in FrameStart. Each version of the scripts has its own.</summary>
internal sealed class GameThreadContext : SynchronizationContext
{
    private readonly ConcurrentQueue<(SendOrPostCallback Callback, object? State)> waiting = new();
    private volatile bool hasEnded;

    public override void Post(SendOrPostCallback d, object? state)
    {
        if (!hasEnded)
            waiting.Enqueue((d, state));
    }

    public override SynchronizationContext CreateCopy() => this;

    public void RunWaiting()
    {
        for (int left = waiting.Count; left > 0 && waiting.TryDequeue(out var next); --left)
        {
            try
            {
                next.Callback(next.State);
            }
            catch (Exception exception)
            {
                Faults.Report("An async method of a script threw", exception);
            }
        }
    }

    public void End()
    {
        hasEnded = true;
        waiting.Clear();
    }
}
