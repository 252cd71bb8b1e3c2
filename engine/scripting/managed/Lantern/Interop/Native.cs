using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using System.Text;

namespace Lantern.Interop;

/// <summary>The way into the engine. A call's arguments and its result travel on the Wire.</summary>
[StackTraceHidden]
internal static unsafe class Native
{
    public static NativeApi Api;
    private static int gameThread;

    public static nint Host => Api.Host;

    public static void Start(NativeApi* api)
    {
        if (api->Version != NativeApi.CurrentVersion)
            throw new InvalidOperationException("Lantern.dll was compiled for another version of the engine");
        Api = *api;
        gameThread = Environment.CurrentManagedThreadId;
    }

    public static void Stop()
    {
        gameThread = 0;
        Api.Log = null;
    }

    public static void RequireGameThread()
    {
        if (Environment.CurrentManagedThreadId != gameThread)
            throw new InvalidOperationException("The engine can be used only on the game thread; await the task there, and use its result");
    }

    public static nint WithText(string text, delegate* unmanaged<nint, byte*, int, nint> use)
    {
        byte[] bytes = Encoding.UTF8.GetBytes(text);
        fixed (byte* start = bytes)
            return use(Host, start, bytes.Length);
    }

    /// <summary>Zero if this process lacks it, as a server does a client's.</summary>
    public static nint FindMember(string className, MemberKind kind, string name, int overload = 0)
    {
        nint holder = WithText(className, Api.FindClass);
        byte[] bytes = Encoding.UTF8.GetBytes(name);
        fixed (byte* start = bytes)
            return holder == 0 ? 0 : Api.FindMember(holder, kind, start, bytes.Length, overload);
    }

    /// <summary>Before the arguments of a call are written.</summary>
    public static void Begin()
    {
        RequireGameThread();
        Wire.Rewind();
    }

    public static void Call(nint method, EngineObject? self)
    {
        self?.WasUsed = true;
        Check(Api.CallMethod(Host, method, self?.Id ?? default), self);
    }

    /// <summary>The same for a method that is called only for what it changes.</summary>
    public static void Change(nint method, EngineObject? self)
    {
        if (!Replay.Skips(self))
            Call(method, self);
    }

    public static void Get(nint property, EngineObject self)
    {
        RequireGameThread();
        Check(Api.GetProperty(Host, property, self.Id), self);
    }

    public static void Set(nint property, EngineObject self)
    {
        if (!Replay.Skips(self))
            Check(Api.SetProperty(Host, property, self.Id), self);
    }

    public static void WriteDefaultStruct(string name)
    {
        RequireGameThread();
        Check(WithText(name, Api.WriteDefaultStruct) != 0 ? Status.Done : Status.Misused, null);
    }

    /// <summary>Throws what the status stands for, and otherwise leaves the Wire ready to be read.</summary>
    public static void Check(Status status, EngineObject? self)
    {
        Wire.Rewind();
        if (status is not (Status.Done or Status.Declined))
            throw Explain(status, self);
    }

    [DoesNotReturn]
    public static void ThrowUnusable(EngineObject self)
    {
        RequireGameThread();
        throw Destroyed(self);
    }

    private static ObjectDestroyedException Destroyed(EngineObject? self) =>
        new($"This {self?.GetType().Name} has been destroyed; ask IsAlive before using an object that was kept");

    private static Exception Explain(Status status, EngineObject? self)
    {
        string message = Wire.ReadString();
        return status switch
        {
            Status.Destroyed => message.Length == 0 ? Destroyed(self) : new ObjectDestroyedException(message),
            Status.Refused => new EngineException(message),
            _ => new InvalidOperationException(message),
        };
    }
}
