using System.Collections;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Lantern.Loading;

/// <summary>
/// Carries the fields of scripts over a reload, by name, with the collections, plain objects and delegates in them.
/// What has no counterpart is left behind, and its field keeps what the new constructor gave it.
/// </summary>
internal sealed class Migration(Assembly old, Assembly fresh)
{
    private const BindingFlags OwnFields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    private readonly Counterparts counterparts = new(old, fresh);
    private readonly Dictionary<object, object?> moved = new(ReferenceEqualityComparer.Instance);
    private readonly Dictionary<Type, (FieldInfo From, FieldInfo To)[]> fieldsByType = [];
    private readonly HashSet<string> lostHandlers = [];

    // Filled from a queue, since a long linked list would overflow the stack. Tables go last, when their keys are whole.
    private readonly Queue<Action> unfilled = [];
    private readonly Queue<Action> unhashed = [];

    public void Replace(EngineObject from, EngineObject? to)
    {
        moved[from] = to;
        if (to is not null)
            unfilled.Enqueue(() => CopyFields(from, to));
    }

    /// <summary>Null if it is left behind. It may be empty until Finish.</summary>
    public object? Move(object? value)
    {
        if (value is null or string || value.GetType().IsPrimitive)
            return value;
        if (moved.TryGetValue(value, out object? known))
            return known;
        try
        {
            object? result = counterparts.Find(value.GetType()) is { } type ? Convert(value, type) : null;
            return value is ValueType ? result : moved[value] = result;
        }
        catch (Exception exception) when (exception is ArgumentException or MemberAccessException or TypeLoadException or System.IO.IOException)
        {
            return null;
        }
    }

    public void Finish()
    {
        while (unfilled.TryDequeue(out Action? next) || unhashed.TryDequeue(out next))
        {
            try
            {
                next();
            }
            catch (Exception exception)
            {
                Log.Warning($"A value was not carried over the reload: {exception.Message}");
            }
        }
        foreach (string name in lostHandlers)
            Log.Warning($"A callback from {name} has no counterpart in the new scripts, and has ended; load the map again to get it back");
    }

    private static bool Fits(object? from, object? to, Type type) => from is null ? !type.IsValueType : type.IsInstanceOfType(to);

    private object? Convert(object value, Type type)
    {
        bool isSameType = type == value.GetType();
        Type? generic = type.IsGenericType ? type.GetGenericTypeDefinition() : null;
        switch (value)
        {
            case EngineObject destroyed when !isSameType:
                return RuntimeHelpers.GetUninitializedObject(counterparts.Find(destroyed.GetType())!);
            case Type named:
                return counterparts.Find(named);
            case Enum when !isSameType:
                return Enum.TryParse(type, value.ToString(), out object? parsed) ? parsed : null;
            case Delegate handlers:
                return Delegate.Combine([.. handlers.GetInvocationList().Select(each => MoveHandler(each, type))]);
            case Array items:
                return type.GetElementType()!.IsPrimitive ? items : MoveArray(items, type);
            case IEnumerable items when generic == typeof(Dictionary<,>) || generic == typeof(HashSet<>):
                return MoveTable(items, type);
        }
        bool mayHoldScripts = generic is not null && (type.IsValueType || type.Namespace is "System.Collections.Generic" or "System.Collections.ObjectModel");
        if (!mayHoldScripts && (isSameType || type.Assembly == typeof(object).Assembly))
            return isSameType ? value : null;
        object copy = RuntimeHelpers.GetUninitializedObject(type);
        if (type.IsValueType)
        {
            CopyFields(value, copy);
            return copy;
        }
        unfilled.Enqueue(() => CopyFields(value, copy));
        return copy;
    }

    private Delegate? MoveHandler(Delegate handler, Type type)
    {
        object? target = Move(handler.Target);
        if (counterparts.Find(handler.Method) is { } method && (target is not null || handler.Target is null)
            && Delegate.CreateDelegate(type, target, method, throwOnBindFailure: false) is { } made)
            return made;
        Type? holder = handler.Method.DeclaringType;
        lostHandlers.Add($"{(holder?.Name[0] == '<' ? holder.DeclaringType : holder)?.Name}.{handler.Method.Name.TrimStart('<').Split('>')[0]}");
        return null;
    }

    private Array MoveArray(Array items, Type type)
    {
        int[] lengths = [.. Enumerable.Range(0, items.Rank).Select(items.GetLength)];
        var copy = Array.CreateInstanceFromArrayType(type, lengths);
        unfilled.Enqueue(() =>
        {
            int[] place = new int[items.Rank];
            foreach (object? item in items)
            {
                copy.SetValue(Move(item), place);
                for (int axis = place.Length - 1; axis >= 0 && ++place[axis] == lengths[axis]; --axis)
                    place[axis] = 0;
            }
        });
        return copy;
    }

    // The new keys have other hash codes, so a copy of its fields would not find them.
    private object MoveTable(IEnumerable items, Type type)
    {
        object? comparer = Move(items.GetType().GetProperty("Comparer")!.GetValue(items));
        object table = type.GetConstructor([typeof(IEqualityComparer<>).MakeGenericType(type.GenericTypeArguments[0])])!.Invoke([comparer]);
        MethodInfo add = type.GetMethod(items is IDictionary ? "TryAdd" : "Add")!;
        unfilled.Enqueue(() =>
        {
            List<object?[]> entries = items is IDictionary pairs
                ? [.. pairs.Keys.Cast<object>().Zip(pairs.Values.Cast<object?>(), (key, item) => new[] { Move(key), Move(item) })]
                : [.. items.Cast<object?>().Select(key => new[] { Move(key) })];
            unhashed.Enqueue(() => entries.FindAll(entry => entry[0] is not null).ForEach(entry => add.Invoke(table, entry)));
        });
        return table;
    }

    private void CopyFields(object from, object to)
    {
        if (!fieldsByType.TryGetValue(from.GetType(), out var fields))
            fieldsByType[from.GetType()] = fields = [.. MatchFields(from.GetType(), to.GetType())];
        foreach ((FieldInfo source, FieldInfo target) in fields)
        {
            object? value = source.GetValue(from);
            object? copy = Move(value);
            if (Fits(value, copy, target.FieldType))
                target.SetValue(to, copy);
        }
    }

    private static IEnumerable<(FieldInfo, FieldInfo)> MatchFields(Type from, Type to)
    {
        static IEnumerable<FieldInfo> List(Type? type) => type is null || (!Scripts.IsScript(type) && !type.IsValueType)
            ? [] : type.GetFields(OwnFields).Concat(List(type.BaseType));

        // A script's constructor has run again, so an edited constant takes effect.
        bool IsConstant(FieldInfo field) =>
            to.IsSubclassOf(typeof(EngineObject)) && field.IsInitOnly && (field.FieldType.IsValueType || field.FieldType == typeof(string));

        return List(from).Join(List(to).Where(field => !IsConstant(field)),
            field => (field.DeclaringType!.Name.Split("DisplayClass")[0], field.Name),
            field => (field.DeclaringType!.Name.Split("DisplayClass")[0], field.Name),
            (source, target) => (source, target));
    }
}
