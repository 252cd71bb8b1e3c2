using System.Diagnostics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics.X86;
using Lantern.Interop;

namespace Lantern.Loading;

/// <summary>One tick of a script class. The engine crosses over once for all the objects of a pool.</summary>
[StackTraceHidden]
internal sealed unsafe class Ticker(MethodInfo method)
{
    private const int BlockSize = 64;
    private const int CacheLine = 64;

    // It takes the declaring class, which every object that comes here is a kind of.
    private readonly Action<EngineObject, float> tick = Unsafe.As<Action<EngineObject, float>>(
        method.CreateDelegate(typeof(Action<,>).MakeGenericType(method.DeclaringType!, typeof(float))));

    public void Run(EngineObject script, float dt) => tick(script, dt);

    public void RunAll(EngineObject?[] scripts, ulong* enabled, int firstBlock, int endBlock, float dt)
    {
        for (int next = firstBlock * BlockSize; next < endBlock * BlockSize; ++next)
        {
            try
            {
                RunFrom(ref next, scripts, enabled, endBlock, dt);
                return;
            }
            catch (Exception exception)
            {
                Faults.Disable(scripts[next]!, exception);
            }
        }
    }

    // Objects lie on .NET's heap in the order of their birth, and not of their pool, so the processor cannot guess the next.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Prefetch(EngineObject?[] scripts, int index)
    {
        const int Lead = 8;
        if ((uint)(index + (2 * Lead)) >= (uint)scripts.Length)
            return;
        byte* far = (byte*)Unsafe.As<EngineObject?, nint>(ref scripts[index + (2 * Lead)]);
        Sse.Prefetch0(far);
        Sse.Prefetch0(far + CacheLine);
        if (scripts[index + Lead] is not { WasUsed: true } near)
            return;
        Sse.Prefetch0(near.Generation);
        Sse.Prefetch0(near.Address);
        Sse.Prefetch0(near.Address + CacheLine);
    }

    // Apart from the handler above, which would keep its variables out of registers.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private void RunFrom(ref int current, EngineObject?[] scripts, ulong* enabled, int endBlock, float dt)
    {
        Action<EngineObject, float> call = tick;
        ulong wanted = ulong.MaxValue << (current % BlockSize);
        for (int block = current / BlockSize; block < endBlock; ++block, wanted = ulong.MaxValue)
        {
            // Read again after each call, since a tick may destroy or switch off the next object.
            for (ulong left = enabled[block] & wanted; left != 0; left &= (left - 1) & enabled[block])
            {
                int index = (block * BlockSize) + BitOperations.TrailingZeroCount(left);
                if ((uint)index >= (uint)scripts.Length || scripts[index] is not { IsDisabled: false } script)
                    continue;
                Prefetch(scripts, index);
                current = index;
                script.WasUsed = false;
                call(script, dt);
            }
        }
    }
}
