using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityDouble;

namespace UnityEngine
{
    [Flags]
    public enum HideFlags { None = 0, DontSaveInEditor = 4, DontSaveInBuild = 16, DontSave = 52 }

    public class Object
    {
        [NonSerialized] internal bool IsDestroyed;
        [NonSerialized] internal string Name = "";

        public Object() => Engine.Objects.Add(this);

        public virtual string name { get => Alive().Name; set => Alive().Name = value; }
        public HideFlags hideFlags { get; set; }

        // A destroyed object equals null, and throws when it is used.
        public static bool operator ==(Object x, Object y) =>
            x is null || y is null ? (x ?? y)?.IsDestroyed ?? true : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => this == other as Object;
        public override int GetHashCode() => base.GetHashCode();
        internal Object Alive() =>
            IsDestroyed ? throw new InvalidOperationException($"The {GetType().Name} has been destroyed.") : this;

        public static void Destroy(Object obj)
        {
            if (Engine.IsPlaying)
            {
                Engine.Doomed.Add(obj);
            }
            else
            {
                Debug.LogError("Destroy may not be called from edit mode.");
            }
        }

        public static void DestroyImmediate(Object obj)
        {
            if (obj != null && Engine.Assets.ContainsValue(obj))
            {
                Debug.LogError("Destroying assets is not permitted.");
            }
            else if (obj != null)
            {
                obj.Die();
            }
        }

        public static T Instantiate<T>(T original) where T : Object => (T)original.Alive().Copy();

        internal virtual Object Copy() => throw new NotSupportedException();

        internal virtual void Die()
        {
            IsDestroyed = true;
            Engine.Objects.Remove(this);
        }
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => (T)Activator.CreateInstance(typeof(T), true);
    }

    public enum PrimitiveType { Sphere = 0, Cube = 3 }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();

        public GameObject(string name) => (this.name, transform) = (name, AddComponent<Transform>());

        public Transform transform { get; }
        public int layer { get; set; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy =>
            activeSelf && (transform.parent == null || transform.parent.gameObject.activeInHierarchy);

        /// <summary>Its mesh is a tetrahedron, whatever the type.</summary>
        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var created = new GameObject(type.ToString());
            created.AddComponent(type == PrimitiveType.Cube ? typeof(BoxCollider) : typeof(SphereCollider));
            var mesh = new Mesh { vertices = new[] { Vector3.zero, Vector3.right, Vector3.up, Vector3.forward } };
            mesh.SetIndices(new[] { 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3 }, MeshTopology.Triangles, 0);
            created.AddComponent<MeshFilter>().sharedMesh = Engine.AddAsset(mesh);
            created.AddComponent<MeshRenderer>().sharedMaterial = Engine.StockMaterial();
            return created;
        }

        public void SetActive(bool value)
        {
            activeSelf = value;
            Array.ForEach(GetComponentsInChildren<MonoBehaviour>(true), script => script.Notify());
        }

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            for (var type = componentType; type != null; type = type.BaseType)
            {
                if (type.IsDefined(typeof(DisallowMultipleComponent), false) && Components.Any(type.IsInstanceOfType))
                {
                    return null;
                }
            }
            foreach (var needed in componentType.GetCustomAttributes<RequireComponent>()
                .SelectMany(rule => new[] { rule.m_Type0, rule.m_Type1 }))
            {
                if (needed != null && !Components.Any(needed.IsInstanceOfType))
                {
                    AddComponent(needed);
                }
            }
            var component = Attach(componentType);
            (component as MonoBehaviour)?.Notify();
            if (component is MeshCollider collider && TryGetComponent(out MeshFilter filter))
            {
                collider.sharedMesh = filter.sharedMesh;
            }

            return component;
        }

        internal Component Attach(Type type)
        {
            var component = (Component)Activator.CreateInstance(type, true);
            component.Owner = this;
            Components.Add(component);
            return component;
        }

        public T GetComponent<T>() => TryGetComponent(out T found) ? found : default;

        public bool TryGetComponent<T>(out T component)
        {
            foreach (var candidate in Components)
            {
                if (candidate is T found)
                {
                    component = found;
                    return true;
                }
            }
            component = default;
            return false;
        }

        public T[] GetComponentsInChildren<T>(bool includeInactive = false)
        {
            var found = new List<T>();
            Collect(includeInactive, found);
            return found.ToArray();
        }

        internal void Collect<T>(bool includeInactive, List<T> found)
        {
            foreach (var component in Components)
            {
                if (component is T match)
                {
                    found.Add(match);
                }
            }
            foreach (var child in transform.Children)
            {
                if (includeInactive || child.gameObject.activeSelf)
                {
                    child.gameObject.Collect(includeInactive, found);
                }
            }
        }

        internal override Object Copy() => Serializer.Duplicate(this, isSaved: false);

        internal override void Die()
        {
            SetActive(false);
            transform.Children.ToList().ForEach(child => child.gameObject.Die());
            transform.SetParent(null, false);
            Components.ToList().ForEach(component => component.Die());
            base.Die();
        }
    }

    public class Component : Object
    {
        [NonSerialized] internal GameObject Owner;

        public override string name { get => gameObject.name; set => gameObject.name = value; }
        public GameObject gameObject => ((Component)Alive()).Owner;
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);

        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result)
        {
            result.Clear();
            gameObject.Collect(includeInactive, result);
        }

        internal override void Die()
        {
            Owner.Components.Remove(this);
            base.Die();
        }
    }

    public class MonoBehaviour : Component
    {
        [SerializeField] private bool isEnabled = true;
        [NonSerialized] private bool isRunning;
        [NonSerialized] internal bool HasStarted;
        private readonly Dictionary<string, Action> messages = new Dictionary<string, Action>();

        public bool enabled
        {
            get => isEnabled;
            set
            {
                isEnabled = value;
                Notify();
            }
        }

        /// <summary>Sends OnEnable or OnDisable, if one is due.</summary>
        internal void Notify(bool mayRun = true)
        {
            var runs = mayRun && isEnabled && gameObject.activeInHierarchy &&
                (Engine.IsPlaying || GetType().IsDefined(typeof(ExecuteAlways), false));
            if (runs == isRunning)
            {
                return;
            }

            isRunning = true;
            Send(runs ? "OnEnable" : "OnDisable");
            isRunning = runs;
        }

        internal void Send(string message)
        {
            if (!messages.TryGetValue(message, out var receive))
            {
                messages[message] = receive = Engine.Receiver(this, message);
            }

            if (isRunning)
            {
                receive?.Invoke();
            }
        }

        internal override void Die()
        {
            Notify(mayRun: false);
            base.Die();
        }
    }

    public class Transform : Component
    {
        internal readonly List<Transform> Children = new List<Transform>();

        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        [field: NonSerialized] public Transform parent { get; private set; }
        public Vector3 position => parent == null ? localPosition : parent.TransformPoint(localPosition);
        public Quaternion rotation => parent == null ? localRotation : parent.rotation * localRotation;
        public Vector3 forward => rotation * Vector3.forward;
        public Vector3 up => rotation * Vector3.up;
        public Vector3 lossyScale => new Vector3(Stretch(Vector3.right), Stretch(Vector3.up), Stretch(Vector3.forward));
        public Matrix4x4 localToWorldMatrix =>
            new Matrix4x4(Turned(Vector3.right), Turned(Vector3.up), Turned(Vector3.forward), position);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            if (worldPositionStays)
            {
                throw new NotSupportedException();
            }

            this.parent?.Children.Remove(this);
            (this.parent = parent)?.Children.Add(this);
        }

        public Transform Find(string n) => Children.Find(child => child.name == n);
        public Vector3 TransformPoint(Vector3 position) => this.position + Turned(position);
        public Vector3 InverseTransformPoint(Vector3 position) => InverseTransformVector(position - this.position);

        public Vector3 InverseTransformVector(Vector3 vector)
        {
            static float Inverse(float scale) => scale == 0 ? 0 : 1 / scale;
            var turned = Quaternion.Inverse(localRotation) * (parent == null
                ? vector
                : parent.InverseTransformVector(vector));
            return Vector3.Scale(turned,
                new Vector3(Inverse(localScale.x), Inverse(localScale.y), Inverse(localScale.z)));
        }

        private float Stretch(Vector3 axis) => Vector3.Dot(Turned(axis), rotation * axis);

        private Vector3 Turned(Vector3 vector)
        {
            var turned = localRotation * Vector3.Scale(localScale, vector);
            return parent == null ? turned : parent.Turned(turned);
        }
    }
}
