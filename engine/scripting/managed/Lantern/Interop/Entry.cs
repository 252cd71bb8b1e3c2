using System.Runtime.InteropServices;
using Lantern.Loading;

namespace Lantern.Interop;

/// <summary>The way in from the engine. An exception that left one of these would end the process, so none may.</summary>
internal static unsafe class Entry
{
    /// <summary>The Host calls it by name.</summary>
    public static void Start(nint native, nint managed)
    {
        Native.Start((NativeApi*)native);
        *(ManagedApi*)managed = new ManagedApi
        {
            Stage = &Stage,
            Commit = &Commit,
            Create = &Create,
            Destroy = &Destroy,
            RunHook = &RunHook,
            RunFunction = &RunFunction,
            RunTick = &RunTick,
            RunTicks = &RunTicks,
            RunCallback = &RunCallback,
            FreeCallback = &FreeCallback,
            RunContinuations = &RunContinuations,
            MeasureMemory = &MeasureMemory,
            Stop = &Stop,
        };
    }

    private static void Enter()
    {
        Wire.Rewind();
        // Several engines may take turns on one thread.
        SynchronizationContext.SetSynchronizationContext(Scripts.Context);
    }

    private static Status Answer(Status status, string text)
    {
        Wire.Rewind();
        Wire.WriteString(text);
        return status;
    }

    [UnmanagedCallersOnly]
    private static Status Stage()
    {
        try
        {
            Wire.Rewind();
            return Answer(Status.Done, Scripts.Stage(Wire.ReadString(), Wire.ReadList(Wire.ReadString)));
        }
        catch (Exception exception)
        {
            return Answer(Status.Refused, exception.Message);
        }
    }

    [UnmanagedCallersOnly]
    private static void Commit(int isAccepted)
    {
        try
        {
            if (isAccepted != 0)
                Scripts.Commit();
            else
                Scripts.Discard();
        }
        catch (Exception exception)
        {
            Faults.Report("The reload was not completed", exception);
        }
    }

    [UnmanagedCallersOnly]
    private static void Create(int classId, ObjectId id, nint pool, int index)
    {
        Enter();
        Instances.Create(classId, id, pool, index);
    }

    [UnmanagedCallersOnly]
    private static void Destroy(nint pool, int index) => Instances.Destroy(pool, index);

    [UnmanagedCallersOnly]
    private static Status RunHook(ObjectId id, int hook, int canRefuse)
    {
        // A disabled script is still asked, or its one mistake would let everybody log in.
        if (Objects.FindKnown(id) is not { } script || (script.IsDisabled && canRefuse == 0))
            return Status.Declined;
        Enter();
        bool wasReplaying = Replay.IsRunning;
        Replay.IsRunning = false;
        try
        {
            script.RunHook(hook);
            return Status.Done;
        }
        catch (EngineException refusal) when (canRefuse != 0)
        {
            return Answer(Status.Refused, refusal.Message);
        }
        catch (Exception exception)
        {
            Faults.Disable(script, exception);
            return canRefuse != 0 ? Answer(Status.Refused, "a script failed") : Status.Declined;
        }
        finally
        {
            Replay.IsRunning = wasReplaying;
        }
    }

    [UnmanagedCallersOnly]
    private static Status RunFunction(ObjectId id, int function)
    {
        if (Objects.FindKnown(id) is not { IsDisabled: false } script || Scripts.FindMember(function) is not Action<EngineObject> run)
            return Status.Declined;
        Enter();
        try
        {
            run(script);
            return Status.Done;
        }
        catch (Exception exception)
        {
            Faults.Disable(script, exception);
            return Status.Declined;
        }
    }

    [UnmanagedCallersOnly]
    private static void RunTick(ObjectId id, int tick, float dt)
    {
        if (Objects.FindKnown(id) is not { IsDisabled: false } script)
            return;
        Enter();
        try
        {
            (Scripts.FindMember(tick) as Ticker)?.Run(script, dt);
        }
        catch (Exception exception)
        {
            Faults.Disable(script, exception);
        }
    }

    [UnmanagedCallersOnly]
    private static void RunTicks(nint pool, ulong* enabled, int firstBlock, int endBlock, int tick, float dt)
    {
        Enter();
        if (Instances.FindPool(pool) is { } scripts)
            (Scripts.FindMember(tick) as Ticker)?.RunAll(scripts, enabled, firstBlock, endBlock, dt);
    }

    [UnmanagedCallersOnly]
    private static void RunCallback(int slot)
    {
        Enter();
        Callbacks.Run(slot);
    }

    [UnmanagedCallersOnly]
    private static void FreeCallback(int slot) => Callbacks.Free(slot);

    [UnmanagedCallersOnly]
    private static void RunContinuations()
    {
        Enter();
        Faults.EndFrame();
        Scripts.Context.RunWaiting();
    }

    [UnmanagedCallersOnly]
    private static void MeasureMemory(int collectsFirst, ScriptMemory* memory)
    {
        if (collectsFirst != 0)
            GC.Collect();
        *memory = new ScriptMemory
        {
            HeapBytes = GC.GetTotalMemory(forceFullCollection: false),
            OldVersions = Scripts.CountOldVersions(),
            AllocatedBytes = GC.GetAllocatedBytesForCurrentThread(),
        };
    }

    [UnmanagedCallersOnly]
    private static void Stop()
    {
        Faults.EndFrame();
        Scripts.Unload();
        SynchronizationContext.SetSynchronizationContext(null);
        Native.Stop();
    }
}
