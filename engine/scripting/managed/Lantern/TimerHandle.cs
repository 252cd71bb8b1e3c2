using Lantern.Interop;

namespace Lantern;

/// <summary>Refers to a timer. It may be kept for ever; dropping it does not stop the timer.</summary>
public readonly unsafe record struct TimerHandle
{
    private readonly ObjectId id;

    internal TimerHandle(ObjectId id) => this.id = id;

    /// <summary>Whether it is still to fire. A paused timer is.</summary>
    public bool IsActive => Use(TimerAction.IsActive) != 0;

    /// <summary>Seconds until it fires; 0 if it is not active.</summary>
    public double Remaining => Use(TimerAction.GetRemaining);

    /// <summary>Stops it for good. Safe from its own callback, and on a timer that has ended.</summary>
    public void Clear() => Use(TimerAction.Clear);

    /// <summary>Holds it where it is, or lets it go on.</summary>
    public void SetPaused(bool paused) => Use(paused ? TimerAction.Pause : TimerAction.Resume);

    private double Use(TimerAction action)
    {
        Native.RequireGameThread();
        return Native.Api.UseTimer(id, action);
    }
}
