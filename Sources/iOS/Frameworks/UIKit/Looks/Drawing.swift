open class UIBezierPath: NSObject {
  open var cgPath: CGPath { CGMutablePath() }
  open var lineWidth: CGFloat = 0

  public override init() {}
  public init(rect: CGRect) {}
  public init(ovalIn rect: CGRect) {}
  public init(
    arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {}
  public init(roundedRect: CGRect, cornerRadius: CGFloat) {}
  public init(roundedRect: CGRect, byRoundingCorners: UIRectCorner, cornerRadii: CGSize) {}

  open func move(to point: CGPoint) {}
  open func addLine(to point: CGPoint) {}
  open func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {}
  open func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {}
  open func addArc(
    withCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {}
  open func append(_ path: UIBezierPath) {}
  open func reversing() -> UIBezierPath { self }
  open func close() {}
  open func addClip() {}
  open func fill() {}
  open func stroke() {}
}

public struct UIRectCorner: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let topLeft: Self = Self(rawValue: 1 << 0)
  public static let topRight: Self = Self(rawValue: 1 << 1)
  public static let bottomLeft: Self = Self(rawValue: 1 << 2)
  public static let bottomRight: Self = Self(rawValue: 1 << 3)
  public static let allCorners: Self = Self(rawValue: 1 << 4)
}

open class UIGraphicsImageRendererContext: NSObject {
  open func fill(_ rect: CGRect) {}
}

open class UIGraphicsImageRenderer: NSObject {
  public init(size: CGSize) {}

  open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage { UIImage() }
}

public typealias CFTimeInterval = Double

open class CGContext: NSObject {
  open func setFillColor(_ color: CGColor) {}
  open func setStrokeColor(_ color: CGColor) {}
  open func setLineWidth(_ width: CGFloat) {}
  open func fill(_ rect: CGRect) {}
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func UIGraphicsBeginImageContext(_ size: CGSize) {}
// swift-format-ignore: AlwaysUseLowerCamelCase
public func UIGraphicsBeginImageContextWithOptions(
  _ size: CGSize, _ opaque: Bool, _ scale: CGFloat
) {}
// swift-format-ignore: AlwaysUseLowerCamelCase
public func UIGraphicsGetCurrentContext() -> CGContext? { CGContext() }
// swift-format-ignore: AlwaysUseLowerCamelCase
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { UIImage() }
// swift-format-ignore: AlwaysUseLowerCamelCase
public func UIGraphicsEndImageContext() {}
// swift-format-ignore: AlwaysUseLowerCamelCase
public func UIRectFill(_ rect: CGRect) {}
