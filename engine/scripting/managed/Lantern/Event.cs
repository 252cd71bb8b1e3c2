using Lantern.Interop;

namespace Lantern;

/// <summary>One of the engine's delegates. A subscription ends with its owner, so there is nothing to remove.</summary>
public readonly unsafe struct Event<THandler> where THandler : Delegate
{
    private readonly EngineObject source;
    private readonly nint described;
    private readonly Action<Delegate> invoke;

    internal Event(EngineObject source, nint described, Action<Delegate> invoke)
    {
        this.source = source;
        this.described = described;
        this.invoke = invoke;
    }

    /// <summary>Calls the handler for as long as the owner lives.</summary>
    public void Add(EngineObject owner, THandler handler)
    {
        ArgumentNullException.ThrowIfNull(handler);
        source.RequireAlive();
        owner.RequireAlive();
        if (!Replay.Skips(source))
            Native.Check(Native.Api.Subscribe(Native.Host, described, source.Id, owner.Id, Callbacks.Add(owner, handler, invoke)), source);
    }

    /// <summary>Ends all of the owner's subscriptions to it.</summary>
    public void Remove(EngineObject owner)
    {
        source.RequireAlive();
        Native.Check(Native.Api.Subscribe(Native.Host, described, source.Id, owner.Id, -1), source);
    }
}
