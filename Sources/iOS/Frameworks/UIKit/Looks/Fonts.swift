open class UIFont: NSObject, @unchecked Sendable {
  public struct Weight: RawRepresentable, Hashable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static let ultraLight: Self = Self(-0.8)
    public static let thin: Self = Self(-0.6)
    public static let light: Self = Self(-0.4)
    public static let regular: Self = Self(0)
    public static let medium: Self = Self(0.23)
    public static let semibold: Self = Self(0.3)
    public static let bold: Self = Self(0.4)
    public static let heavy: Self = Self(0.56)
    public static let black: Self = Self(0.62)
  }

  public enum TextStyle: Sendable {
    case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote,
      caption1, caption2
  }

  public override init() {}
  public init?(name fontName: String, size fontSize: CGFloat) {}

  open class func systemFont(ofSize fontSize: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont()
  }
  open var pointSize: CGFloat { 17 }
  open var lineHeight: CGFloat { 20 }
  open func withSize(_ size: CGFloat) -> UIFont { self }
  open class var systemFontSize: CGFloat { 14 }
  open class func italicSystemFont(ofSize fontSize: CGFloat) -> UIFont { UIFont() }
  open class func monospacedSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    UIFont()
  }
  open class func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    UIFont()
  }
  open class func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont { UIFont() }
  open class func preferredFont(forTextStyle style: TextStyle) -> UIFont { UIFont() }
}

extension NSAttributedString.Key {
  public static var foregroundColor: Self { Self("NSColor") }
  public static var font: Self { Self("NSFont") }
  public static var backgroundColor: Self { Self("NSBackgroundColor") }
  public static var paragraphStyle: Self { Self("NSParagraphStyle") }
  public static var underlineStyle: Self { Self("NSUnderlineStyle") }
  public static var strikethroughStyle: Self { Self("NSStrikethroughStyle") }
  public static var kern: Self { Self("NSKern") }
  public static var link: Self { Self("NSLink") }
}

public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail,
    byTruncatingMiddle
}

public enum NSUnderlineStyle: Int, Sendable {
  case single, thick, double
}

open class NSMutableParagraphStyle: NSObject {
  open var alignment: NSTextAlignment = .natural
  open var lineBreakMode: NSLineBreakMode = .byWordWrapping
  open var lineSpacing: CGFloat = 0
  open var paragraphSpacing: CGFloat = 0
  open var lineHeightMultiple: CGFloat = 0
}
