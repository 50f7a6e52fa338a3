export const PAGES = ["/", "/features", "/pricing", "/about", "/faq", "/contact"];
