using System.ComponentModel;
using System.Runtime.CompilerServices;
using Lantern.Interop;

namespace Lantern;

// The bindings declare the other part of each class in this folder.
public unsafe partial class EngineObject
{
    // The engine sets these before any constructor runs.
    internal ObjectId Id;
    internal uint* Generation;
    internal byte* Address;
    internal int GameThread;
    internal bool IsDisabled;

    // Whether its C++ side has been used since its last tick began, and so is worth fetching before the next.
    internal bool WasUsed;

    /// <summary>Only the engine makes objects: use SpawnActor, AddComponent or NewObject.</summary>
    protected EngineObject()
    {
        if (Generation == null)
            throw new InvalidOperationException($"A {GetType().Name} cannot be made with new; use SpawnActor, AddComponent or NewObject");
        WriteInitialValues();
    }

    /// <summary>False once it has been destroyed. Any other use of it then throws an ObjectDestroyedException.</summary>
    public bool IsAlive
    {
        get
        {
            Native.RequireGameThread();
            ObjectFacts facts;
            return Native.Api.DescribeObject(Id, &facts) != 0;
        }
    }

    // The slots that hold generations are never freed, so this is safe for an object that is long gone.
    internal bool HasEnded => Generation == null || *Generation != Id.Generation;

    /// <summary>The engine that it belongs to.</summary>
    public Engine GetEngine() => GameLibrary.GetEngine(this);

    /// <summary>The game that it belongs to. Null if that is not a T.</summary>
    public T? GetGameInstance<T>() where T : GameInstance => GameLibrary.GetGameInstance(this) as T;

    /// <summary>Null on a client, or if it is not a T.</summary>
    public T? GetGameMode<T>() where T : GameModeBase => GameLibrary.GetGameMode(this) as T;

    /// <summary>Null before the GameMode has made it, or if it is not a T.</summary>
    public T? GetGameState<T>() where T : GameStateBase => GameLibrary.GetGameState(this) as T;

    /// <summary>That of its world, game or engine; a LocalPlayerSubsystem is asked of its LocalPlayer. Null if it declined.</summary>
    public T? GetSubsystem<T>() where T : Subsystem => (T?)GameLibrary.FindSubsystem(this, typeof(T));

    /// <summary>A plain object in the same world or engine. Only a [Property] keeps it from being collected.</summary>
    public T NewObject<T>() where T : EngineObject => (T)GameLibrary.NewObject(this, typeof(T));

    /// <summary>A class by its name, or a Blueprint by its path. Throws an EngineException if there is none. Not in a constructor.</summary>
    public SubclassOf<T> LoadClass<T>(string name) where T : EngineObject => new(GameLibrary.LoadClass(this, name));

    /// <summary>
    /// Calls back after that many seconds of play, unless this object has gone by then. The timer is the world's, or for
    /// an object that outlasts maps the engine's, which runs in real time.
    /// </summary>
    public TimerHandle SetTimer(double seconds, Action callback, bool repeats = false, bool isRealTime = false)
    {
        ArgumentNullException.ThrowIfNull(callback);
        RequireAlive();
        ObjectId timer;
        int slot = Callbacks.Add(this, callback, static handler => ((Action)handler)());
        Native.Check(Native.Api.SetTimer(Native.Host, Id, seconds, repeats ? 1 : 0, isRealTime ? 1 : 0, slot, &timer), this);
        return new TimerHandle(timer);
    }

    /// <summary>To await. It counts as a timer does, and never ends if this object goes or the scripts are reloaded first.</summary>
    public Task Delay(double seconds)
    {
        var done = new TaskCompletionSource();
        SetTimer(seconds, done.SetResult);
        return done.Task;
    }

    /// <summary>For generated code.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    protected virtual void WriteInitialValues()
    {
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal void RequireAlive()
    {
        WasUsed = true;
        // A static field is slow to reach in code that can be unloaded, so each object has its own copy of the thread.
        if (GameThread != Environment.CurrentManagedThreadId || HasEnded)
            Native.ThrowUnusable(this);
    }
}
