using Lantern.Loading;

namespace Lantern.Interop;

/// <summary>The handlers of timers, delegates and tickables. The engine holds only their numbers, so a reload can replace them.</summary>
internal static class Callbacks
{
    private static readonly List<Entry> Entries = [];
    private static readonly Stack<int> FreeSlots = [];

    /// <summary>The invoker reads the arguments from the Wire, and calls the handler.</summary>
    public static int Add(EngineObject owner, Delegate handler, Action<Delegate> invoke)
    {
        if (!FreeSlots.TryPop(out int slot))
        {
            slot = Entries.Count;
            Entries.Add(default);
        }
        Entries[slot] = new Entry(owner, handler, invoke);
        return slot;
    }

    public static void Free(int slot)
    {
        Entries[slot] = default;
        FreeSlots.Push(slot);
    }

    public static void Run(int slot)
    {
        Entry entry = Entries[slot];
        if (entry.Handler is null || entry.Owner.IsDisabled)
            return;
        try
        {
            entry.Invoke(entry.Handler);
        }
        catch (Exception exception)
        {
            // The script that made it is the one to stop, whichever object the subscription ends with.
            EngineObject culprit = entry.Handler.Target as EngineObject ?? entry.Owner;
            if (Scripts.IsScript(culprit.GetType()))
                Faults.Disable(culprit, exception);
            else
                Faults.Report("A script's callback threw, and is not called again", exception);
            if ((culprit != entry.Owner || !culprit.IsDisabled) && Entries[slot] == entry)
                Entries[slot] = entry with { Handler = null };
        }
    }

    public static void Migrate(Migration migration)
    {
        for (int slot = 0; slot < Entries.Count; ++slot)
        {
            Entry entry = Entries[slot];
            if (entry.Owner is null)
                continue;
            Delegate? handler = entry.Owner.HasEnded ? null : migration.Move(entry.Handler) as Delegate;
            Entries[slot] = migration.Move(entry.Owner) is EngineObject owner && handler is not null
                ? entry with { Owner = owner, Handler = handler }
                : default;
        }
    }

    private readonly record struct Entry(EngineObject Owner, Delegate? Handler, Action<Delegate> Invoke);
}
