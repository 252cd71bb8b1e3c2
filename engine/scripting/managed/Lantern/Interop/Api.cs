using System.Runtime.InteropServices;

namespace Lantern.Interop;

// Everything here mirrors src/Interop.h, which says what each member does.
#pragma warning disable CS0649 // The engine fills them in

internal readonly record struct ObjectId(uint Index, uint Generation);

internal enum Status
{
    Done,
    Destroyed,
    Refused,
    Misused,
    Declined,
}

internal enum TimerAction
{
    IsActive,
    GetRemaining,
    Clear,
    Pause,
    Resume,
}

internal enum MemberKind
{
    Method,
    Property,
    Event,
    Function,
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct WireBuffer
{
    public byte* Bytes;
    public int Capacity;
    public int Position;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ObjectFacts
{
    public nint NativeClass;
    public uint* Generation;
    public byte* Address;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct NativeApi
{
    public const int CurrentVersion = 1;

    public int Version;
    public nint Host;
    public WireBuffer* Wire;
    public delegate* unmanaged<int, byte*, int, void> Log;
    public delegate* unmanaged<WireBuffer*, int, void> GrowWire;
    public delegate* unmanaged<nint, byte*, int, nint> MakeName;
    public delegate* unmanaged<nint, int*, byte*> GetNameText;
    public delegate* unmanaged<nint, byte*, int, nint> FindClass;
    public delegate* unmanaged<nint, int*, byte*> GetClassName;
    public delegate* unmanaged<nint, nint> GetParentClass;
    public delegate* unmanaged<nint, MemberKind, byte*, int, int, nint> FindMember;
    public delegate* unmanaged<nint, int> GetPropertyOffset;
    public delegate* unmanaged<ObjectId, ObjectFacts*, int> DescribeObject;
    public delegate* unmanaged<nint, byte*, int, nint> WriteDefaultStruct;
    public delegate* unmanaged<nint, nint, ObjectId, Status> CallMethod;
    public delegate* unmanaged<nint, nint, ObjectId, Status> GetProperty;
    public delegate* unmanaged<nint, nint, ObjectId, Status> SetProperty;
    public delegate* unmanaged<nint, nint, ObjectId, Status> RouteCall;
    public delegate* unmanaged<nint, nint, ObjectId, ObjectId, int, Status> Subscribe;
    public delegate* unmanaged<nint, ObjectId, double, int, int, int, ObjectId*, Status> SetTimer;
    public delegate* unmanaged<ObjectId, TimerAction, double> UseTimer;
    public delegate* unmanaged<nint, ObjectId, ObjectId, int, Status> AddTickable;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ManagedApi
{
    public delegate* unmanaged<Status> Stage;
    public delegate* unmanaged<int, void> Commit;
    public delegate* unmanaged<int, ObjectId, nint, int, void> Create;
    public delegate* unmanaged<nint, int, void> Destroy;
    public delegate* unmanaged<ObjectId, int, int, Status> RunHook;
    public delegate* unmanaged<ObjectId, int, Status> RunFunction;
    public delegate* unmanaged<ObjectId, int, float, void> RunTick;
    public delegate* unmanaged<nint, ulong*, int, int, int, float, void> RunTicks;
    public delegate* unmanaged<int, void> RunCallback;
    public delegate* unmanaged<int, void> FreeCallback;
    public delegate* unmanaged<void> RunContinuations;
    public delegate* unmanaged<int, ScriptMemory*, void> MeasureMemory;
    public delegate* unmanaged<void> Stop;
}

[StructLayout(LayoutKind.Sequential)]
internal struct ScriptMemory
{
    public long HeapBytes;
    public long AllocatedBytes;
    public int OldVersions;
}
