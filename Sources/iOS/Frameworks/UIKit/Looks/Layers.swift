open class CALayer: NSObject {
  public enum CornerCurve: Int, Sendable {
    case circular, continuous
  }

  open var opacity: Float = 1
  open var transform: CATransform3D = CATransform3D()
  open var frame: CGRect = .zero
  open var bounds: CGRect = .zero
  open var backgroundColor: CGColor?
  open var borderColor: CGColor?
  open var shadowColor: CGColor?
  open var shadowOffset: CGSize = .zero
  open var shadowOpacity: Float = 0
  open var shadowPath: CGPath?
  open var maskedCorners: CACornerMask = []
  open var cornerCurve: CornerCurve = .circular
  open var mask: CALayer?
  open var sublayers: [CALayer]?
  open var name: String?
  open var cornerRadius: CGFloat = 0
  open var borderWidth: CGFloat = 0
  open var shadowRadius: CGFloat = 0
  open var zPosition: CGFloat = 0
  open var rasterizationScale: CGFloat = 0
  open var masksToBounds: Bool = false
  open var shouldRasterize: Bool = false
  open var position: CGPoint = .zero
  open var anchorPoint: CGPoint = .zero
  open var isHidden: Bool = false
  var animations: [(key: String?, animation: CAAnimation)] = []
  open func presentation() -> Self? { self }
  open func addSublayer(_ layer: CALayer) {}
  open func insertSublayer(_ layer: CALayer, at index: UInt32) {}
  open func removeFromSuperlayer() {}
}

open class CAShapeLayer: CALayer {
  open var path: CGPath?
  open var fillColor: CGColor?
  open var strokeColor: CGColor?
  open var lineWidth: CGFloat = 0
  open var strokeEnd: CGFloat = 0
}

open class CAGradientLayer: CALayer {
  open var colors: [Any]?
  open var locations: [NSNumber]?
  open var startPoint: CGPoint = .zero
  open var endPoint: CGPoint = .zero
}

public struct CACornerMask: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let layerMinXMinYCorner: Self = Self(rawValue: 1 << 0)
  public static let layerMaxXMinYCorner: Self = Self(rawValue: 1 << 1)
  public static let layerMinXMaxYCorner: Self = Self(rawValue: 1 << 2)
  public static let layerMaxXMaxYCorner: Self = Self(rawValue: 1 << 3)
}

public struct CATransform3D: Sendable {}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  CATransform3D()
}

#if !canImport(CoreGraphics)
  public struct CGAffineTransform: Sendable {
    public static let identity: Self = Self(scaleX: 1, y: 1)

    public init(scaleX sx: CGFloat, y sy: CGFloat) {}
    public init(translationX tx: CGFloat, y ty: CGFloat) {}
    public init(rotationAngle angle: CGFloat) {}
  }

  public final class CGColor: Sendable {
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {}
  }

  public class CGPath {}

  public final class CGMutablePath: CGPath {
    public override init() {}
  }
#endif

public typealias CALayerCornerCurve = CALayer.CornerCurve
